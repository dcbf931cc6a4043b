//! Lets each game keep its own table in the settings file, without this layer knowing the games.

use std::any::Any;
use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

/// A game's own settings. The type should have `#[serde(default, deny_unknown_fields)]`.
pub trait GameSettings:
    Clone + Debug + Default + PartialEq + Serialize + DeserializeOwned + 'static
{
    /// The name of the table in the settings file.
    const TABLE: &'static str;
}

type Decode = fn(&Spanned<DeValue>, &mut GameTables) -> Result<(), toml::de::Error>;

/// Tells the settings file that a table exists, and how to read it.
#[derive(Clone, Copy)]
pub struct SettingsTable {
    pub(super) name: &'static str,
    pub(super) decode: Decode,
    pub(super) encode: fn(&GameTables) -> Result<toml::Table, toml::ser::Error>,
}

impl SettingsTable {
    pub fn of<T: GameSettings>() -> Self {
        Self {
            name: T::TABLE,
            decode: decode::<T>,
            encode: |games| toml::Table::try_from(games.get::<T>()),
        }
    }
}

fn decode<T: GameSettings>(
    value: &Spanned<DeValue>,
    games: &mut GameTables,
) -> Result<(), toml::de::Error> {
    let DeValue::Table(given) = value.get_ref() else {
        // Reading it gives an error that knows its place in the file, unless it is an array.
        T::deserialize(ValueDeserializer::from(value.clone()))?;
        return Err(serde::de::Error::custom(format!("{} must be a table", T::TABLE)));
    };
    // Keys that are left out come from `T::default()`, even if it wraps a type with others.
    let defaults = toml::to_string(&T::default()).map_err(serde::de::Error::custom)?;
    let mut table = DeTable::parse(&defaults)?.into_inner();
    for (key, entry) in given {
        // Removing the default first leaves an error with the key's place in the file.
        table.remove(key);
        table.insert(key.clone(), entry.clone());
    }
    let whole = Spanned::new(value.span(), DeValue::Table(table));
    *games.get_mut::<T>() = T::deserialize(ValueDeserializer::from(whole))?;
    Ok(())
}

/// The object-safe part of [`GameSettings`].
trait AnyGameSettings: Any + Debug {
    fn boxed_clone(&self) -> Box<dyn AnyGameSettings>;
    fn is_same_in(&self, other: &GameTables) -> bool;
}

impl<T: GameSettings> AnyGameSettings for T {
    fn boxed_clone(&self) -> Box<dyn AnyGameSettings> {
        Box::new(self.clone())
    }

    fn is_same_in(&self, other: &GameTables) -> bool {
        other.find::<T>().map_or_else(|| *self == T::default(), |other| self == other)
    }
}

/// At most one value of each type. A type that is absent has its default value.
#[derive(Debug, Default)]
pub struct GameTables(Vec<Box<dyn AnyGameSettings>>);

impl GameTables {
    fn find<T: GameSettings>(&self) -> Option<&T> {
        self.0.iter().find_map(|table| (&**table as &dyn Any).downcast_ref())
    }

    pub fn get<T: GameSettings>(&self) -> T {
        self.find().cloned().unwrap_or_default()
    }

    pub fn get_mut<T: GameSettings>(&mut self) -> &mut T {
        if self.find::<T>().is_none() {
            self.0.push(Box::new(T::default()));
        }
        let found =
            self.0.iter_mut().find_map(|table| (&mut **table as &mut dyn Any).downcast_mut());
        found.unwrap_or_else(|| unreachable!("the table has just been added"))
    }
}

impl Clone for GameTables {
    fn clone(&self) -> Self {
        Self(self.0.iter().map(|table| table.boxed_clone()).collect())
    }
}

impl PartialEq for GameTables {
    fn eq(&self, other: &Self) -> bool {
        self.0.iter().all(|table| table.is_same_in(other))
            && other.0.iter().all(|table| table.is_same_in(self))
    }
}
