//! The screen on which the people who share a machine join the league, and say who is playing.

use strum::VariantArray;

use super::identity;
use super::page::{self, FRAME};
use crate::app::{Context, Layer, Program, Question, Status, UiAction};
use crate::games::board::button_list::ButtonList;
use crate::games::board::league::LeagueScreen;
use crate::games::board::portraits::{self, Mood};
use crate::games::board::skin::GOLD;
use crate::machine::{Action, Canvas, Font, Input, Rect, Screen, Shade};
use crate::profile::Identity;
use crate::replay::Portrait;
use crate::ui::{Item, Menu, Shortcut};

const MOST_PEOPLE: usize = 6;
/// This is what a button has left beside its key.
const LABEL_WIDTH: i32 = 64;
const FIRST_CARD: Rect = Rect::new(14, 26, 142, 44);

/// Each number is a person's id.
#[derive(Clone, Copy)]
pub enum PlayersAction {
    Choose(u32),
    Add,
    /// This and the next act on the person who is playing.
    Edit,
    AskToRemove,
    Remove(u32),
    Leave,
}

impl UiAction for PlayersAction {}

struct PlayersScreen {
    buttons: ButtonList,
}

/// If nobody has joined yet, this also asks for a name.
pub fn open(cx: &mut Context) {
    let league = &cx.profile().league;
    let current = league.current().map(|career| career.identity.id);
    let mut buttons = ButtonList::default();
    let place = league.careers().iter().position(|career| Some(career.identity.id) == current);
    buttons.choices.selected = place.unwrap_or_default();
    cx.start(PlayersScreen { buttons });
    if current.is_none() {
        cx.perform(PlayersAction::Add);
    }
}

fn card(index: usize) -> Rect {
    let [column, row] = [index % 2, index / 2].map(|index| index as i32);
    FIRST_CARD.offset(column * (FIRST_CARD.width + 8), row * (FIRST_CARD.height + 5))
}

/// A name and a face that nobody here has yet, as far as there are any.
fn newcomer(cx: &mut Context) -> Identity {
    let careers = cx.profile().league.careers();
    let mut names = (1..).map(|number| format!("Player {number}"));
    let name = names.find(|name| careers.iter().all(|it| it.identity.name != *name));
    let mut faces = Portrait::VARIANTS.iter().copied();
    let face = faces.find(|&face| careers.iter().all(|it| it.identity.portrait != face));
    let portrait = face.unwrap_or(Portrait::Pilot);
    Identity { id: cx.next_serial(), name: name.unwrap_or_default(), portrait }
}

fn items(cx: &Context) -> Vec<Item<PlayersAction>> {
    let item = |label: String, action, key| Item::new(label, action).key(Shortcut::Plain(key));
    let league = &cx.profile().league;
    let people = league.careers().len();
    let name = league.current().map(|career| career.identity.name.clone()).unwrap_or_default();
    let naming = |verb| Font::Small.shorten(&format!("{verb} {name}"), LABEL_WIDTH).into_owned();
    vec![
        item("New player".into(), PlayersAction::Add, 'n').enabled(people < MOST_PEOPLE),
        item(naming("Edit"), PlayersAction::Edit, 'e').enabled(people > 0),
        item(naming("Remove"), PlayersAction::AskToRemove, 'x').enabled(people > 0),
        Item::new("Back", PlayersAction::Leave).on(Action::Cancel),
    ]
}

/// A place that nobody has taken adds a person.
fn buttons(cx: &Context) -> Vec<(Rect, Item<PlayersAction>)> {
    let careers = cx.profile().league.careers();
    let people = careers.iter().map(|career| PlayersAction::Choose(career.identity.id));
    let actions = people.chain(std::iter::repeat(PlayersAction::Add)).take(MOST_PEOPLE);
    let cards = actions.enumerate().map(|(index, action)| (card(index), Item::new("", action)));
    cards.chain(page::in_row(page::BUTTON_ROW, items(cx))).collect()
}

impl Program for PlayersScreen {
    type Action = PlayersAction;

    fn layer(&self) -> Layer {
        page::LAYER
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        self.buttons.handle(input, &buttons(cx), cx);
    }

    fn menus(&self, cx: &Context) -> Vec<Menu<PlayersAction>> {
        vec![Menu::new("Players", items(cx))]
    }

    fn perform(&mut self, action: PlayersAction, cx: &mut Context) {
        let league = cx.profile().league.clone();
        let current = league.current().map(|career| career.identity.clone());
        match (action, current) {
            (PlayersAction::Choose(id), _) => {
                league.choose(id);
                super::open(LeagueScreen::Ladder, cx);
            }
            (PlayersAction::Add, _) if league.careers().len() >= MOST_PEOPLE => {
                cx.tell(format!("The league has room for {MOST_PEOPLE} players."));
            }
            (PlayersAction::Add, _) | (PlayersAction::Edit, None) => {
                identity::open("Join the league", newcomer(cx), cx);
            }
            (PlayersAction::Edit, Some(person)) => identity::open("Name and face", person, cx),
            (PlayersAction::AskToRemove, Some(Identity { id, name, .. })) => {
                let text = format!("Remove {name}, with their rating and all of their results?");
                let answers = [("Remove", Some(PlayersAction::Remove(id))), ("Keep", None)];
                Question::new("Remove a player", text, answers).ask(cx);
            }
            (PlayersAction::AskToRemove, None) => cx.tell("There is nobody to remove."),
            (PlayersAction::Remove(id), _) => league.remove(id),
            (PlayersAction::Leave, Some(_)) => super::open(LeagueScreen::Ladder, cx),
            (PlayersAction::Leave, None) => super::leave(cx),
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        page::draw_backdrop(canvas, Screen::AREA.centre().x, "Who is playing?");
        let league = &cx.profile().league;
        let (careers, current) = (league.careers(), league.current().map(|it| it.identity.id));
        for index in 0..MOST_PEOPLE {
            let (area, is_selected) = (card(index), index == self.buttons.choices.selected);
            page::draw_card(canvas, area, is_selected);
            let Some(career) = careers.get(index) else {
                let inside = area.inset(3);
                canvas.fill(inside, Shade::BLACK);
                page::draw_silhouette(canvas, inside.corner(), Portrait::VARIANTS[index].into());
                let beside = Rect {
                    x: inside.x + portraits::SIZE.width,
                    width: inside.width - portraits::SIZE.width,
                    ..inside
                };
                Font::System.draw_centred(
                    canvas,
                    beside,
                    "New player",
                    if is_selected { GOLD } else { FRAME.shade(3) },
                );
                continue;
            };
            let is_playing = Some(career.identity.id) == current;
            page::draw_person(
                canvas,
                area.inset(3),
                career,
                if is_playing { Mood::Pleased } else { Mood::Calm },
            );
            if is_playing {
                Font::System.draw(canvas, area.corner().offset(area.width - 13, 17), "✓", GOLD);
            }
        }
        self.buttons.draw(canvas, &buttons(cx), FRAME, cx);
        page::draw_prompts(canvas, "OK", cx);
    }

    fn status(&self) -> Status<'_> {
        page::status()
    }
}
