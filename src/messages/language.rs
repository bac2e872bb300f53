//! The table of languages.
//!
//! A new language is a row here and a folder of Fluent files. The compiler then asks for its examples, in
//! `formats/examples.rs`.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::numbers::NumberFormat;

type Bundle = FluentBundle<FluentResource>;

struct Row {
    code: &'static str,
    messages: &'static str,
    /// Its spreadsheets follow from this too: with a decimal comma, semicolons part the cells.
    numbers: NumberFormat,
}

/// Makes the enum from the rows, so that no list of languages can fall behind them.
macro_rules! languages {
    ($($name:ident => $row:expr,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Language {
            $($name,)*
        }

        impl Language {
            pub const ALL: [Self; [$(Self::$name),*].len()] = [$(Self::$name),*];

            fn row(self) -> &'static Row {
                match self {
                    $(Self::$name => &$row,)*
                }
            }

            fn bundle(self) -> &'static Bundle {
                match self {
                    $(Self::$name => {
                        static BUNDLE: LazyLock<Bundle> = LazyLock::new(|| {
                            let mut bundle = Language::$name.load();
                            // Fluent takes a plain function, which cannot be handed the language.
                            bundle.set_formatter(Some(|value, _| Language::$name.number_argument(value)));
                            bundle
                        });
                        &BUNDLE
                    })*
                }
            }
        }
    };
}

/// A language's Fluent files, one for each part of Pakli, as one text.
macro_rules! catalogue {
    ($code:literal) => {
        catalogue!($code: "common" "pile" "class" "arena" "table" "open-table" "phones" "workshop" "sheets" "print" "layout" "files" "window")
    };
    ($code:literal: $($part:literal)*) => {
        concat!($(include_str!(concat!("../../assets/messages/", $code, "/", $part, ".ftl"))),*)
    };
}

languages! {
    English => Row {
        code: "en",
        messages: catalogue!("en"),
        numbers: NumberFormat { group: ',', grouped_from: 4, point: '.' },
    },
    Hungarian => Row {
        code: "hu",
        messages: catalogue!("hu"),
        numbers: NumberFormat { group: '\u{a0}', grouped_from: 5, point: ',' },
    },
}

impl Language {
    /// The language for a locale such as `hu-HU` or `hu_HU.UTF-8`.
    pub fn for_locale(locale: &str) -> Self {
        let code = locale.split(['-', '_', '.']).next().unwrap_or_default();
        Self::ALL.into_iter().find(|lang| lang.code().eq_ignore_ascii_case(code)).unwrap_or(Self::English)
    }

    /// The language that the computer is set to.
    pub fn of_system() -> Self {
        sys_locale::get_locale().map_or(Self::English, |locale| Self::for_locale(&locale))
    }

    pub fn code(self) -> &'static str {
        self.row().code
    }

    pub(super) fn source(self) -> &'static str {
        self.row().messages
    }

    fn load(self) -> Bundle {
        let mut bundle = Bundle::new_concurrent(self.code().parse().into_iter().collect());
        // Direction marks would end up in copied logs and in terminals.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(self.source().to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable_part, _)| readable_part));
        bundle
    }

    fn number_argument(self, value: &FluentValue) -> Option<String> {
        let FluentValue::Number(number) = value else { return None };
        Some(self.decimal(number.value, 0))
    }

    /// Use `tr!`.
    pub fn message(self, key: &str, arguments: Vec<(&str, FluentValue)>) -> String {
        let bundle = self.bundle();
        let Some(pattern) = bundle.get_message(key).and_then(|message| message.value()) else {
            return key.to_owned();
        };
        bundle.format_pattern(pattern, Some(&FluentArgs::from_iter(arguments)), &mut Vec::new()).into_owned()
    }

    pub fn has_decimal_comma(self) -> bool {
        self.row().numbers.point == ','
    }

    /// A whole number as a person types it, grouped or not.
    pub fn read_whole(self, text: &str) -> Option<i64> {
        self.row().numbers.read_whole(text)
    }

    /// 12,345.6 in English, and 12 345,6 in Hungarian.
    pub fn decimal(self, number: f64, decimals: usize) -> String {
        self.row().numbers.write(number, decimals)
    }

    pub fn whole(self, number: impl TryInto<i64>) -> String {
        self.decimal(number.try_into().unwrap_or(i64::MAX) as f64, 0)
    }

    pub fn percent(self, fraction: f64, decimals: usize) -> String {
        self.decimal(fraction * 100.0, decimals) + "%"
    }
}

#[cfg(test)]
mod tests {
    use super::Language::{English, Hungarian};

    #[test]
    fn each_language_has_its_own_marks() {
        assert_eq!(English.decimal(-1_234_567.891, 1), "−1,234,567.9");
        assert_eq!(Hungarian.decimal(12_345.678, 2), "12\u{a0}345,68");
        assert_eq!((Hungarian.whole(9_999), English.whole(9_999)), ("9999".into(), "9,999".into()));
        assert_eq!((Hungarian.percent(0.649, 1), English.decimal(-0.01, 1)), ("64,9%".into(), "0.0".into()));
    }

    #[test]
    fn a_written_number_reads_back_and_a_decimal_mark_is_not_taken_for_grouping() {
        for lang in super::Language::ALL {
            assert_eq!(lang.read_whole(&lang.whole(-1_234_567)), Some(-1_234_567));
            assert_eq!(lang.read_whole("12 000"), Some(12_000));
            assert_eq!(lang.read_whole(&lang.decimal(1.5, 1)), None);
        }
    }
}
