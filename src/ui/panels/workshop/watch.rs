//! Noticing that the set's sheet has changed on the disk.

use std::path::Path;

use crate::document::SheetSource;
use crate::messages::tr;
use crate::storage::watch::until_changed;
use crate::ui::context::{Cx, Notice, Request};
use crate::ui::kit::job::Job;
use crate::ui::kit::memo::Memo;

/// For each reading of a sheet, the wait for it to change. That ends once it has.
#[derive(Default)]
pub struct Watch(Memo<(String, Option<u64>), Job<()>>);

impl Watch {
    pub fn tick(&mut self, sheet: Option<&SheetSource>, cx: &mut Cx) {
        let Some(SheetSource { path, fingerprint, .. }) = sheet else { return };
        let job = self.0.get((path.clone(), *fingerprint), || {
            let (path, known) = (path.clone(), *fingerprint);
            Job::watch(cx.ctx, move |progress| until_changed(path.as_ref(), known, progress))
        });
        if job.take().is_some() {
            let file = Path::new(path).file_name().unwrap_or_default().to_string_lossy().into_owned();
            let notice = Notice::news(tr!(cx.lang, "sheet-changed", file = file));
            cx.outbox.notices.push(notice.offering(tr!(cx.lang, "sheet-see-changes"), Request::ReloadSheet));
        }
    }

    pub fn has_changed(&self) -> bool {
        self.0.last().is_some_and(|job| !job.is_running())
    }
}
