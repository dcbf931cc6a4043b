//! What a menu item, a button, a shortcut or the answer to a question asks a screen to do.

use std::any::Any;
use std::rc::Rc;

/// Each screen has a small enum of these, which it matches exhaustively.
pub trait UiAction: Clone + 'static {
    /// Whether a kiosk visitor may use the action. The desktop hides and refuses all others.
    fn is_for_guests(&self) -> bool {
        false
    }

    /// Whether a web page can do what the action asks. There the desktop hides all others.
    fn is_for_browsers(&self) -> bool {
        true
    }
}

/// The action type of a screen that has no menus and asks no questions.
#[derive(Clone, Copy)]
pub enum NoAction {}

impl UiAction for NoAction {}

/// An action of any screen. The desktop carries it from a menu or a question to the screen whose
/// type it has.
#[derive(Clone)]
pub struct AnyAction {
    action: Rc<dyn Any>,
    is_for_guests: bool,
    is_for_browsers: bool,
}

impl AnyAction {
    pub fn new(action: impl UiAction) -> Self {
        match <dyn Any>::downcast_ref::<Self>(&action) {
            Some(wrapped) => wrapped.clone(),
            None => Self {
                is_for_guests: action.is_for_guests(),
                is_for_browsers: action.is_for_browsers(),
                action: Rc::new(action),
            },
        }
    }

    /// A screen that holds other screens has `AnyAction` as its type, and so receives every action.
    pub fn downcast<A: UiAction>(&self) -> Option<A> {
        <dyn Any>::downcast_ref(self).or_else(|| self.action.downcast_ref()).cloned()
    }
}

impl UiAction for AnyAction {
    fn is_for_guests(&self) -> bool {
        self.is_for_guests
    }

    fn is_for_browsers(&self) -> bool {
        self.is_for_browsers
    }
}
