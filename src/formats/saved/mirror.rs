//! Keeping the files' enums apart from those of the rules.

/// Declares a file's own copy of an enum, and the conversions both ways.
macro_rules! mirror {
    ($file:ident of $rule:ident { $($variant:ident $(($($field:ident: $type:ty),*))?),* $(,)? }) => {
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub enum $file { $($variant $(($($type),*))?),* }

        impl From<$rule> for $file {
            fn from(value: $rule) -> Self {
                match value { $($rule::$variant $(($($field),*))? => Self::$variant $(($($field),*))?),* }
            }
        }

        impl From<$file> for $rule {
            fn from(value: $file) -> Self {
                match value { $($file::$variant $(($($field),*))? => Self::$variant $(($($field),*))?),* }
            }
        }
    };
}
pub(super) use mirror;
