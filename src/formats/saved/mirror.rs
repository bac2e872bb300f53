//! Keeping the files' enums apart from those in memory.

/// Declares the conversions both ways between an enum and a file's own copy of it.
macro_rules! mirror {
    ($file:ident of $rule:ident { $($variant:ident $(($($field:ident),*))?),* $(,)? }) => {
        impl From<$rule> for $file {
            #[allow(clippy::useless_conversion)]
            fn from(value: $rule) -> Self {
                match value { $($rule::$variant $(($($field),*))? => Self::$variant $(($($field.into()),*))?),* }
            }
        }

        impl From<$file> for $rule {
            #[allow(clippy::useless_conversion)]
            fn from(value: $file) -> Self {
                match value { $($file::$variant $(($($field),*))? => Self::$variant $(($($field.into()),*))?),* }
            }
        }
    };
}
pub(super) use mirror;
