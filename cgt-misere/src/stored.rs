//! The version that each stored form carries.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const VERSION: u32 = 1;

/// It is written as the number of the format, and no other number can be read as it.
pub(crate) struct Version;

impl Serialize for Version {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        VERSION.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Version {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Version, D::Error> {
        match u32::deserialize(deserializer)? {
            VERSION => Ok(Version),
            other => Err(D::Error::custom(format!("this is in format {other}, and only format {VERSION} is known"))),
        }
    }
}

/// The items of `earlier` that a stored node names as its options.
pub(crate) fn look_up<T: Copy>(earlier: &[T], places: &[u32]) -> Result<Vec<T>, &'static str> {
    let found: Option<Vec<T>> = places.iter().map(|&place| earlier.get(place as usize).copied()).collect();
    found.ok_or("an option must be an earlier node")
}
