//! What every autosave says of its named file.

use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LinkFile {
    pub touched: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<OriginFile>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub progress: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OriginFile {
    pub path: String,
    pub fingerprint: u64,
    pub older: bool,
}
