//! What games remember until the program ends, or until a kiosk's visitor leaves.

use std::any::{Any, TypeId};
use std::collections::HashMap;
use std::rc::Rc;

use crate::replay::{PlayerKind, TimeLimit};

/// Holds one value of each type, so that a game can keep state that nothing else knows about.
#[derive(Clone, Default)]
pub struct SessionState(HashMap<TypeId, Rc<dyn Any>>);

impl SessionState {
    /// Returns the type's default if no value has been set.
    pub fn get<T: Clone + Default + 'static>(&self) -> T {
        let value = self.0.get(&TypeId::of::<T>()).and_then(|value| value.downcast_ref());
        value.cloned().unwrap_or_default()
    }

    pub fn set<T: 'static>(&mut self, value: T) {
        self.0.insert(TypeId::of::<T>(), Rc::new(value));
    }
}

/// What the command line asks of the next game for two players. It is kept in the session state.
#[derive(Clone, Copy, Debug, Default)]
pub struct LaunchOptions {
    pub players: [Option<PlayerKind>; 2],
    pub time: Option<TimeLimit>,
}
