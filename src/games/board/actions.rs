//! What the player can ask of a board game's screens, and the menu items that several of them
//! share.

use super::controller::by_link;
use super::league::LeagueScreen;
use super::{Aid, BoardGame, BoardSettings, BoardSimulation, help, network, new_game};
use crate::app::{Context, Transition, UiAction};
use crate::machine::Action;
use crate::rules::Seat;
use crate::ui::{Item, Menu, Shortcut};

/// An action that means the same on every screen of a board game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardAction {
    NewGame,
    /// Goes back to an unfinished game, given its index among them.
    Continue(usize),
    Load,
    Replays,
    Host,
    Join,
    PlayByLink,
    Title,
    Leave,
    Help,
    CycleAid(Aid),
    ToggleErrorBeep,
}

/// An action on the game that is being played, as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchAction {
    Save,
    Pause,
    Hint,
    TakeBack,
    OfferDraw,
    Accept,
    Decline,
    AskToResign,
    Resign(Seat),
    /// This asks first if the game is not over.
    AskForRematch,
    Rematch,
    Review,
    /// Plays the last turn again over the board.
    ShowLastTurn,
    OpenMenu,
    /// Opens the menu that a joystick has in place of the menu bar.
    OpenGameMenu,
    ExportLastTurn,
    ShowCodes,
    CopyInvitation,
    /// Copies the link that hands a game to its other player.
    CopyLink,
    RenewCodes,
    Adjourn,
    ClaimWin,
    OpenLeague(LeagueScreen),
    /// Makes a rated game unrated, and then gives the help that was asked for.
    Unrate(&'static MatchAction),
}

/// An action on the piece under the cursor or in the hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PieceAction {
    /// Picks a piece up, or puts the held one down.
    Lift,
    Rotate,
    Fire,
    /// Fires without the friendly-fire check.
    FireAnyway,
    PutBack,
}

/// Any action of the play screen, where `A` holds those that only one game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayAction<A> {
    Board(BoardAction),
    Match(MatchAction),
    Piece(PieceAction),
    Own(A),
}

impl UiAction for BoardAction {
    fn is_for_guests(&self) -> bool {
        use BoardAction::*;
        match self {
            NewGame | Continue(_) | Title | Leave | Help | CycleAid(_) | ToggleErrorBeep => true,
            Load | Replays | Host | Join | PlayByLink => false,
        }
    }

    fn is_for_browsers(&self) -> bool {
        !matches!(self, Self::Host | Self::Join)
    }
}

impl UiAction for MatchAction {
    fn is_for_guests(&self) -> bool {
        use MatchAction::*;
        match self {
            Pause | ShowLastTurn | OpenMenu | OpenGameMenu | Hint | TakeBack | OfferDraw
            | Accept | Decline | AskToResign | Resign(_) | AskForRematch | Rematch => true,
            Save | Review | ExportLastTurn | ShowCodes | CopyInvitation | CopyLink | RenewCodes
            | Adjourn | ClaimWin | OpenLeague(_) | Unrate(_) => false,
        }
    }
}

impl<A: UiAction> UiAction for PlayAction<A> {
    fn is_for_guests(&self) -> bool {
        match self {
            Self::Board(action) => action.is_for_guests(),
            Self::Match(action) => action.is_for_guests(),
            Self::Piece(_) => true,
            Self::Own(action) => action.is_for_guests(),
        }
    }

    fn is_for_browsers(&self) -> bool {
        !matches!(self, Self::Board(action) if !action.is_for_browsers())
    }
}

impl<A> From<BoardAction> for PlayAction<A> {
    fn from(action: BoardAction) -> Self {
        Self::Board(action)
    }
}

impl<A> From<MatchAction> for PlayAction<A> {
    fn from(action: MatchAction) -> Self {
        Self::Match(action)
    }
}

impl<A> From<PieceAction> for PlayAction<A> {
    fn from(action: PieceAction) -> Self {
        Self::Piece(action)
    }
}

/// Any action of a title screen, where `A` holds those that only one game has.
#[derive(Clone, Copy)]
pub enum TitleAction<A> {
    Board(BoardAction),
    Own(A),
}

impl<A: UiAction> UiAction for TitleAction<A> {
    fn is_for_guests(&self) -> bool {
        match self {
            Self::Board(action) => action.is_for_guests(),
            Self::Own(action) => action.is_for_guests(),
        }
    }

    fn is_for_browsers(&self) -> bool {
        !matches!(self, Self::Board(action) if !action.is_for_browsers())
    }
}

impl<A> From<BoardAction> for TitleAction<A> {
    fn from(action: BoardAction) -> Self {
        Self::Board(action)
    }
}

impl BoardAction {
    /// `rom` is the name of the ROM that the screen shows.
    pub fn perform<P: BoardGame>(self, rom: &str, cx: &mut Context) {
        match self {
            Self::NewGame => new_game::open_dialog::<P>(rom, cx),
            Self::Continue(index) => cx.go(Transition::Continue(index)),
            Self::Load => cx.go(Transition::BrowseSaves),
            Self::Replays => cx.go(Transition::BrowseReplays),
            Self::Host => network::open_host_dialog::<P>(rom, None, cx),
            Self::Join => network::open_join_dialog::<P>(cx),
            Self::PlayByLink => by_link::open_dialog::<P>(rom, cx),
            Self::Title => {
                let title = P::title_screen(rom, cx);
                cx.go(Transition::Start(title));
            }
            Self::Leave => cx.go(Transition::Leave),
            Self::Help => cx.open(help::HelpScreen::new::<P>(cx.prompts())),
            Self::CycleAid(aid) => BoardSettings::<P>::edit(cx).cycle(aid),
            Self::ToggleErrorBeep => {
                let settings = BoardSettings::<P>::edit(cx);
                settings.error_beep ^= true;
                let state = if settings.error_beep { "on" } else { "off" };
                cx.tell(format!("The error beep is {state}."));
            }
        }
    }
}

pub fn new_game<A: From<BoardAction>>() -> Item<A> {
    Item::new("New game…", BoardAction::NewGame).key(Shortcut::Control('n'))
}

pub fn load<A: From<BoardAction>>() -> Item<A> {
    Item::new("Load…", BoardAction::Load).key(Shortcut::Control('l'))
}

pub fn save<A: From<MatchAction>>() -> Item<A> {
    Item::new("Save…", MatchAction::Save).key(Shortcut::Control('s'))
}

pub fn title<A: From<BoardAction>>() -> Item<A> {
    Item::new("Title screen", BoardAction::Title)
}

pub fn leave<A: From<BoardAction>>(cx: &Context) -> Item<A> {
    Item::new(cx.exit_label(), BoardAction::Leave).on(Action::Desktop)
}

pub fn how_to_play<A: From<BoardAction>>() -> Item<A> {
    Item::new("How to play", BoardAction::Help).on(Action::Help)
}

pub fn hint<P: BoardGame, A>(game: &BoardSimulation<P>, action: impl Into<A>) -> Item<A> {
    let item = Item::new("Hint", action).on(Action::Hint).key(P::HINT_KEY);
    item.enabled(game.person_to_move().is_some())
}

pub fn error_beep<P: BoardGame, A: From<BoardAction>>(cx: &Context) -> Item<A> {
    let item = Item::new("Error beep", BoardAction::ToggleErrorBeep).key(Shortcut::Alt('b'));
    item.checked(BoardSettings::<P>::of(cx).error_beep)
}

/// The aids of a laser game, each with its present setting.
pub fn aids<P: BoardGame, A: From<BoardAction>>(cx: &Context) -> [Item<A>; 3] {
    let settings = BoardSettings::<P>::of(cx);
    let item = |name, aid| {
        Item::new(format!("{name}: {}", settings.aid_mode(aid)), BoardAction::CycleAid(aid))
    };
    [
        item("Beam preview", Aid::BeamPreview).starting_group(),
        item("Friendly-fire check", Aid::FriendlyFireCheck),
        item("King warning", Aid::KingWarning),
    ]
}

pub fn network_menu<A: From<BoardAction>>() -> Menu<A> {
    let host = Item::new("Host a game…", BoardAction::Host);
    let join = Item::new("Join a game…", BoardAction::Join);
    Menu::new("Network", [host, join, Item::new("Play by link…", BoardAction::PlayByLink)])
}
