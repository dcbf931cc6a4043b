//! The league's main screen, which shows the twelve opponents and starts a game against one.

use super::page::{self, FRAME, line};
use super::{LEAGUE, players, record, trick};
use crate::app::{Context, Layer, Program, Question, Status, UiAction};
use crate::games::board::button_list::ButtonList;
use crate::games::board::league::{LeagueScreen, Opponent};
use crate::games::board::portraits::{self, Mood};
use crate::games::board::skin::GOLD;
use crate::games::board::{plate, speech};
use crate::machine::{Action, Canvas, Font, Input, Point, Ramp, Rect, Shade, heading};
use crate::profile::Career;
use crate::ui::{Item, Menu, Shortcut};

const COLUMNS: usize = 4;
const FIRST_CARD: Rect = Rect::new(3, 21, 48, 50);
const PLATE: Rect = Rect::new(204, 0, 116, 190);
const PAGE: Rect = Rect::new(PLATE.x + 4, 21, PLATE.width - 8, 122);
pub(super) const BUBBLE: Rect = Rect::new(PAGE.x + 2, PAGE.y + 39, PAGE.width - 4, 24);
pub(super) const DESCRIPTION: Rect = Rect { y: PAGE.y + 67, height: 54, ..BUBBLE };
const PERSON: Rect = Rect { y: 147, height: portraits::SIZE.height, ..PAGE };

/// Each number is an opponent's rank.
#[derive(Clone, Copy)]
pub enum LadderAction {
    /// This asks first if another rated game is waiting.
    Challenge(usize),
    ChallengeAnyway(usize),
    Tricks,
    Record,
    Players,
    Ending,
    Leave,
}

impl UiAction for LadderAction {}

struct Ladder {
    buttons: ButtonList,
    /// The opponent that the plate describes, which stays while a button is selected.
    shown: &'static Opponent,
}

pub fn open(career: &Career, cx: &mut Context) {
    let [.., champion] = &super::opponents::OPPONENTS;
    let shown = waiting_opponent(career, cx).or(LEAGUE.next_opponent(career)).unwrap_or(champion);
    let mut buttons = ButtonList::default();
    buttons.choices.selected = shown.rank;
    cx.start(Ladder { buttons, shown });
}

/// The opponent in this person's rated game, if that is waiting for them.
fn waiting_opponent(career: &Career, cx: &Context) -> Option<&'static Opponent> {
    let (person, key) = cx.profile().league.game_in_progress()?;
    LEAGUE.opponent(&key).filter(|_| person.id == career.identity.id)
}

fn is_waiting(opponent: &Opponent, career: &Career, cx: &Context) -> bool {
    waiting_opponent(career, cx).is_some_and(|waiting| waiting.rank == opponent.rank)
}

fn card(rank: usize) -> Rect {
    let [column, row] = [rank % COLUMNS, rank / COLUMNS].map(|index| index as i32);
    FIRST_CARD.offset(column * (FIRST_CARD.width + 2), row * (FIRST_CARD.height + 1))
}

/// Starts a game, unless it is already waiting or would lose another that is.
pub fn challenge<A: UiAction>(rank: usize, anyway: A, cx: &mut Context) {
    let league = &cx.profile().league;
    let (Some(career), Some((person, key))) = (league.current(), league.game_in_progress()) else {
        return cx.perform(anyway);
    };
    if is_waiting(&LEAGUE.opponents[rank], &career, cx) {
        return super::carry_on(cx);
    }
    let opponent = LEAGUE.opponent(&key).map_or(&*key, |opponent| opponent.name);
    let text = format!(
        "{}'s game against {opponent} is not over. Starting another makes it a loss.",
        person.name
    );
    Question::new("Rated game", text, [("Give it up", Some(anyway)), ("Cancel", None)]).ask(cx);
}

impl Ladder {
    fn items(career: &Career) -> Vec<Item<LadderAction>> {
        let item = |label, action, key| Item::new(label, action).key(Shortcut::Plain(key));
        let is_champion = LEAGUE.next_opponent(career).is_none();
        let mut items =
            Vec::from_iter(is_champion.then(|| item("Ending", LadderAction::Ending, 'e')));
        items.extend([
            item("Tricks", LadderAction::Tricks, 't'),
            item("Record", LadderAction::Record, 'r'),
            item("Players", LadderAction::Players, 'p'),
            Item::new("Back", LadderAction::Leave).on(Action::Cancel),
        ]);
        items
    }

    fn buttons(career: &Career) -> Vec<(Rect, Item<LadderAction>)> {
        let cards = LEAGUE.opponents.iter().map(|opponent| {
            let item = Item::new("", LadderAction::Challenge(opponent.rank));
            (card(opponent.rank), item.enabled(LEAGUE.is_open(opponent, career)))
        });
        let row = Rect { width: PLATE.x - 6, ..page::BUTTON_ROW };
        cards.chain(page::in_row(row, Self::items(career))).collect()
    }

    fn draw_card(&self, canvas: &mut Canvas, opponent: &Opponent, career: &Career) {
        let area = card(opponent.rank);
        let is_selected = self.buttons.choices.selected == opponent.rank;
        let (is_open, is_beaten) =
            (LEAGUE.is_open(opponent, career), career.has_beaten(opponent.key));
        let [face, edge, ink] = match (is_open, is_beaten) {
            _ if is_selected => [GOLD, Shade::WHITE, Shade::BLACK],
            (false, _) => [FRAME.shade(1), FRAME.shade(2), FRAME.shade(3)],
            (true, false) => [Ramp::Red.shade(4), Ramp::Red.shade(5), Shade::WHITE],
            (true, true) => [FRAME.shade(3), FRAME.shade(5), Shade::WHITE],
        };
        canvas.fill(area, face);
        canvas.bevel(area, edge, Shade::BLACK);
        let corner = area.corner().offset(2, 2);
        let label = if is_open {
            page::draw_opponent(
                canvas,
                corner,
                opponent,
                if is_beaten { Mood::Beaten } else { Mood::Calm },
            );
            opponent.name.into()
        } else {
            page::draw_silhouette(canvas, corner, LEAGUE.face(opponent));
            (opponent.rank + 1).to_string()
        };
        Font::System.draw_centred(canvas, line(area, 41), &label, ink);
        if is_beaten {
            let badge = Rect::new(corner.x, corner.y + portraits::SIZE.height - 10, 11, 10);
            canvas.fill(badge, Ramp::Green.shade(2));
            canvas.bevel(badge, Ramp::Green.shade(5), Shade::BLACK);
            Font::System.draw_centred(canvas, badge, "✓", Shade::WHITE);
        }
    }

    fn draw_plate(&self, canvas: &mut Canvas, career: &Career, cx: &Context) {
        let opponent = self.shown;
        let is_open = LEAGUE.is_open(opponent, career);
        plate::draw(canvas, PLATE, FRAME);
        let (name, ramp) = if is_open { (opponent.name, Ramp::Gold) } else { ("???", FRAME) };
        heading::draw(canvas, Point::new(PLATE.centre().x, 10), name, ramp);
        plate::draw_recess(canvas, PAGE, FRAME);
        page::draw_person(canvas, PERSON, career, Mood::Calm);

        let face = portraits::SIZE.offset(PAGE.right() - portraits::SIZE.width, PAGE.y);
        let facts = Rect { width: face.x - PAGE.x, ..PAGE };
        let title =
            if is_open { opponent.title.into() } else { format!("Opponent {}", opponent.rank + 1) };
        Font::Small.draw_centred(canvas, line(facts, 2), &title, Ramp::Red.shade(5));
        Font::Small.draw_centred(
            canvas,
            line(facts, 11),
            &format!("Rating {}", opponent.rating),
            GOLD,
        );
        let [won, drawn, lost] = career.record_against(opponent.key);
        let record = match won + drawn + lost {
            0 => ["Not yet".into(), "played".into()],
            _ => [format!("Your wins: {won}"), format!("Your losses: {lost}")],
        };
        for (y, text) in [21, 29].into_iter().zip(record) {
            Font::Small.draw_centred(canvas, line(facts, y), &text, FRAME.shade(5));
        }

        let (mood, remark) = match won {
            _ if !is_open => (Mood::Calm, "…"),
            _ if is_waiting(opponent, career, cx) => (Mood::Thinking, "We have a game to finish."),
            1.. => (Mood::Beaten, opponent.talk.on_defeat),
            0 if lost > 0 => (Mood::Pleased, opponent.talk.on_victory),
            0 => (Mood::Calm, opponent.talk.greeting),
        };
        speech::draw(canvas, BUBBLE, face.centre().x, remark, FRAME);
        let description = match LEAGUE.next_opponent(career).filter(|_| !is_open) {
            Some(next) => {
                page::draw_silhouette(canvas, face.corner(), LEAGUE.face(opponent));
                format!(
                    "Each win in a rated game opens the next opponent. Beat {} first.",
                    next.name
                )
            }
            None => {
                page::draw_opponent(canvas, face.corner(), opponent, mood);
                opponent.description.into()
            }
        };
        let y = Font::Small.draw_wrapped(canvas, DESCRIPTION, &description, Shade::WHITE);
        let note = line(PAGE, PAGE.height - Font::HEIGHT - 1);
        if is_open && y <= note.y {
            Font::Small.draw_centred(canvas, note, "Abandoning a game loses it.", FRAME.shade(4));
        }
    }
}

impl Program for Ladder {
    type Action = LadderAction;

    fn layer(&self) -> Layer {
        page::LAYER
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        let Some(career) = cx.profile().league.current() else { return };
        self.buttons.handle(input, &Self::buttons(&career), cx);
        self.shown = LEAGUE.opponents.get(self.buttons.choices.selected).unwrap_or(self.shown);
    }

    fn menus(&self, cx: &Context) -> Vec<Menu<LadderAction>> {
        let items = cx.profile().league.current().map(|career| Self::items(&career));
        vec![Menu::new("League", items.unwrap_or_default())]
    }

    fn perform(&mut self, action: LadderAction, cx: &mut Context) {
        let Some(career) = cx.profile().league.current() else { return };
        match action {
            LadderAction::Challenge(rank) => {
                let opponent = &LEAGUE.opponents[rank];
                let is_new = career.record_against(opponent.key) == [0; 3];
                if is_new && rank < trick::TRICKS.len() && !is_waiting(opponent, &career, cx) {
                    trick::open(rank, &career, cx);
                } else {
                    challenge(rank, LadderAction::ChallengeAnyway(rank), cx);
                }
            }
            LadderAction::ChallengeAnyway(rank) => super::open(LeagueScreen::Game(rank), cx),
            LadderAction::Tricks => trick::open(self.shown.rank, &career, cx),
            LadderAction::Record => record::open(cx),
            LadderAction::Players => players::open(cx),
            LadderAction::Ending => super::open(LeagueScreen::Ending, cx),
            LadderAction::Leave => super::leave(cx),
        }
    }

    /// Another running copy may have removed the only person.
    fn tick(&mut self, cx: &mut Context) {
        if cx.profile().league.current().is_none() {
            players::open(cx);
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        page::draw_backdrop(canvas, PLATE.x / 2, "The league");
        let Some(career) = cx.profile().league.current() else { return };
        for opponent in LEAGUE.opponents {
            self.draw_card(canvas, opponent, &career);
        }
        self.draw_plate(canvas, &career, cx);
        self.buttons.draw(canvas, &Self::buttons(&career), FRAME, cx);
        let confirm = match LEAGUE.opponents.get(self.buttons.choices.selected) {
            Some(it) if is_waiting(it, &career, cx) => "Back to the game".into(),
            Some(it) if LEAGUE.is_open(it, &career) => format!("Play {}", it.name),
            _ => "OK".into(),
        };
        page::draw_prompts(canvas, &confirm, cx);
    }

    fn status(&self) -> Status<'_> {
        page::status()
    }
}
