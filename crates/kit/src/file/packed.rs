//! Rule files as bytes, so that a program can have games built in and compile neither a TOML parser
//! nor serde. The format is private, and is written anew with every release.

use alloc::{boxed::Box, collections::BTreeMap, string::String, vec::Vec};

/// Something that is packed into bytes and read back.
pub(super) trait Packed: Sized {
    #[cfg(feature = "toml")]
    fn pack(&self, bytes: &mut Vec<u8>);
    fn unpack(bytes: &mut &[u8]) -> Option<Self>;
}

/// Takes some bytes off the front, which their length comes before.
pub(super) fn unpack_slice<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let len = usize::unpack(bytes)?;
    bytes.split_off(..len)
}

/// Seven bits a byte, from the lowest. The eighth says that more follow.
impl Packed for usize {
    #[cfg(feature = "toml")]
    fn pack(&self, bytes: &mut Vec<u8>) {
        bytes.push(*self as u8 & 127 | if *self > 127 { 128 } else { 0 });
        if *self > 127 {
            (self >> 7).pack(bytes);
        }
    }

    fn unpack(bytes: &mut &[u8]) -> Option<usize> {
        let byte = usize::from(*bytes.split_off_first()?);
        Some(if byte > 127 { usize::unpack(bytes)? << 7 | byte & 127 } else { byte })
    }
}

impl Packed for bool {
    #[cfg(feature = "toml")]
    fn pack(&self, bytes: &mut Vec<u8>) {
        bytes.push((*self).into());
    }

    fn unpack(bytes: &mut &[u8]) -> Option<bool> {
        Some(usize::unpack(bytes)? == 1)
    }
}

impl Packed for String {
    #[cfg(feature = "toml")]
    fn pack(&self, bytes: &mut Vec<u8>) {
        self.len().pack(bytes);
        bytes.extend(self.bytes());
    }

    fn unpack(bytes: &mut &[u8]) -> Option<String> {
        str::from_utf8(unpack_slice(bytes)?).ok().map(Into::into)
    }
}

impl<T: Packed> Packed for Box<T> {
    #[cfg(feature = "toml")]
    fn pack(&self, bytes: &mut Vec<u8>) {
        T::pack(self, bytes);
    }

    fn unpack(bytes: &mut &[u8]) -> Option<Box<T>> {
        T::unpack(bytes).map(Box::new)
    }
}

impl<T: Packed> Packed for Vec<T> {
    #[cfg(feature = "toml")]
    fn pack(&self, bytes: &mut Vec<u8>) {
        self.len().pack(bytes);
        self.iter().for_each(|item| item.pack(bytes));
    }

    fn unpack(bytes: &mut &[u8]) -> Option<Vec<T>> {
        (0..usize::unpack(bytes)?).map(|_| T::unpack(bytes)).collect()
    }
}

/// A table whose keys the file chooses, in their alphabetical order.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "toml", derive(serde::Deserialize), serde(from = "BTreeMap<String, T>"))]
#[cfg_attr(all(test, feature = "toml"), derive(schemars::JsonSchema), schemars(inline))]
pub(super) struct Named<T>(pub Vec<(String, T)>);

impl<T> From<BTreeMap<String, T>> for Named<T> {
    fn from(table: BTreeMap<String, T>) -> Named<T> {
        Named(table.into_iter().collect())
    }
}

impl<T: Packed> Packed for Named<T> {
    #[cfg(feature = "toml")]
    fn pack(&self, bytes: &mut Vec<u8>) {
        self.0.len().pack(bytes);
        for (key, value) in &self.0 {
            key.pack(bytes);
            value.pack(bytes);
        }
    }

    fn unpack(bytes: &mut &[u8]) -> Option<Named<T>> {
        let len = usize::unpack(bytes)?;
        let entry = |_| Some((String::unpack(bytes)?, T::unpack(bytes)?));
        (0..len).map(entry).collect::<Option<_>>().map(Named)
    }
}

/// Defines a table of a file. Every key may be left out.
macro_rules! table {
    ($(#[$doc:meta])* $name:ident { $($(#[$meta:meta])* $key:ident: $type:ty,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, Default, PartialEq)]
        #[cfg_attr(feature = "toml", derive(serde::Deserialize))]
        #[cfg_attr(feature = "toml", serde(deny_unknown_fields, rename_all = "kebab-case", expecting = "a table"))]
        #[cfg_attr(all(test, feature = "toml"), derive(schemars::JsonSchema))]
        pub(super) struct $name {
            $($(#[$meta])* pub $key: Option<$type>,)*
        }

        impl $name {
            /// Takes each key that the other table has.
            #[allow(dead_code)] // Not every table is laid over another.
            pub fn replace_keys(&mut self, mut other: $name) {
                $(if other.$key.is_some() {
                    core::mem::swap(&mut self.$key, &mut other.$key);
                })*
            }
        }

        impl Packed for $name {
            #[cfg(feature = "toml")]
            fn pack(&self, bytes: &mut Vec<u8>) {
                $(
                    self.$key.is_some().pack(bytes);
                    self.$key.iter().for_each(|value| value.pack(bytes));
                )*
            }

            fn unpack(bytes: &mut &[u8]) -> Option<$name> {
                Some($name { $($key: unpack_if_there(bytes)?,)* })
            }
        }
    };
}

pub(super) fn unpack_if_there<T: Packed>(bytes: &mut &[u8]) -> Option<Option<T>> {
    if bool::unpack(bytes)? { T::unpack(bytes).map(Some) } else { Some(None) }
}

/// Defines the choices of a value: each is a word, or a table with one key.
macro_rules! choices {
    ($(#[$doc:meta])* $name:ident {
        $($(#[$meta:meta])* $word:ident,)*
        $(; $($(#[$key_meta:meta])* $key:ident($type:ty),)*)?
    }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq)]
        #[cfg_attr(feature = "toml", derive(serde::Deserialize), serde(rename_all = "kebab-case"))]
        #[cfg_attr(all(test, feature = "toml"), derive(schemars::JsonSchema))]
        pub(super) enum $name {
            $($(#[$meta])* $word,)*
            $($($(#[$key_meta])* $key($type),)*)?
        }

        const _: () = {
            #[derive(Clone, Copy)]
            enum Tag { $($word,)* $($($key,)*)? }

            impl Packed for $name {
                #[cfg(feature = "toml")]
                fn pack(&self, bytes: &mut Vec<u8>) {
                    match self {
                        $($name::$word => bytes.push(Tag::$word as u8),)*
                        $($($name::$key(value) => {
                            bytes.push(Tag::$key as u8);
                            value.pack(bytes);
                        })*)?
                    }
                }

                fn unpack(bytes: &mut &[u8]) -> Option<$name> {
                    Some(match [$(Tag::$word,)* $($(Tag::$key,)*)?].get(usize::unpack(bytes)?)? {
                        $(Tag::$word => $name::$word,)*
                        $($(Tag::$key => $name::$key(Packed::unpack(bytes)?),)*)?
                    })
                }
            }
        };
    };
}

pub(super) use {choices, table};
