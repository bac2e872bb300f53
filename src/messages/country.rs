//! The user's country, which hints at the code page of their older text files.

use super::language::Language;

/// Held as the country's internet domain, which is how the detector of encodings takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Country(Option<[u8; 2]>);

impl Country {
    pub const HUNGARY: Self = Self(Some(*b"hu"));

    /// By the system's locale, unless the user reads Pakli in Hungarian.
    pub fn of_user(lang: Language) -> Self {
        match sys_locale::get_locale() {
            Some(locale) if lang != Language::Hungarian => Self::of_locale(&locale),
            _ => Self::HUNGARY,
        }
    }

    pub fn uses_letter_paper() -> bool {
        sys_locale::get_locale()
            .is_some_and(|locale| ["-US", "-CA", "-MX"].iter().any(|end| locale.ends_with(end)))
    }

    /// From a locale such as `pl-PL` or `sr-Latn-RS`.
    fn of_locale(locale: &str) -> Self {
        let locale = locale.to_ascii_lowercase();
        let mut codes = locale.split('-').filter_map(|part| <[u8; 2]>::try_from(part.as_bytes()).ok());
        match codes.next() {
            // A script's `C` locale names no language, and Pakli is at home in Hungary.
            None | Some([b'h', b'u']) => Self::HUNGARY,
            // People everywhere set their computers to English.
            Some([b'e', b'n']) => Self(None),
            language => {
                Self(codes.next().or(language).filter(|code| code.iter().all(u8::is_ascii_lowercase)))
            }
        }
    }

    pub fn domain(&self) -> Option<&[u8]> {
        self.0.as_ref().map(|code| &code[..])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locale_gives_its_country() {
        for (locale, domain) in
            [("pl-PL", "pl"), ("sr-Latn-RS", "rs"), ("fr", "fr"), ("hu-RO", "hu"), ("C", "hu")]
        {
            assert_eq!(Country::of_locale(locale).domain(), Some(domain.as_bytes()), "{locale}");
        }
        for locale in ["en-US", "é-x", "de-a."] {
            assert_eq!(Country::of_locale(locale).domain(), None, "{locale}");
        }
    }
}
