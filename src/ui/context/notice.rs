//! A message for the user, with what they can do about it.

use super::request::Request;

#[derive(Clone)]
pub struct Notice {
    pub text: String,
    pub is_error: bool,
    pub actions: Vec<(String, Request)>,
}

impl Notice {
    pub fn error(text: String) -> Self {
        Self { text, is_error: true, actions: Vec::new() }
    }

    pub fn news(text: String) -> Self {
        Self { is_error: false, ..Self::error(text) }
    }

    pub fn offering(mut self, label: String, request: Request) -> Self {
        self.actions.push((label, request));
        self
    }
}
