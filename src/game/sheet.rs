//! All the responses to one question, with the judge's verdicts and the host's rulings.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use super::computer::SEAT;
use super::groups::grouped;
use super::{Closing, PerTeam, PlayerId, Team};
use crate::judge::Verdict;

/// It takes one response under each `Key`: from each player for a seat when everyone answers, and
/// from each team by one of its players when all tables play.
#[derive(Clone, Debug, PartialEq)]
pub struct Sheet<Key = PlayerId, Sender = Team> {
    responses: BTreeMap<Key, Arc<Response<Sender>>>,
    /// The host's, by form.
    rulings: BTreeMap<String, bool>,
    closing: Option<Closing>,
    /// With no host to ask, a doubtful answer counts as right.
    is_lenient: bool,
}

#[derive(Debug, PartialEq)]
pub struct Response<Sender> {
    pub sender: Sender,
    /// `None` for a pass.
    pub text: Option<String>,
    form: String,
    verdict: Verdict,
    pub after: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Doubtful,
    Right,
    Wrong,
}

impl Mark {
    /// Names its style and its message in pages.
    pub fn id(self) -> &'static str {
        match self {
            Mark::Doubtful => "doubtful",
            Mark::Right => "right",
            Mark::Wrong => "wrong",
        }
    }
}

/// One typed answer, with all who gave it.
#[derive(Clone, Debug, PartialEq)]
pub struct Given {
    pub text: String,
    pub count: usize,
    pub mark: Mark,
    /// To the judge, whatever has been ruled since.
    pub was_doubtful: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Share {
    pub right: usize,
    pub of: usize,
}

impl<Key: Copy + Ord, Sender> Sheet<Key, Sender> {
    pub(super) fn new(is_lenient: bool) -> Self {
        Sheet { responses: BTreeMap::new(), rulings: BTreeMap::new(), closing: None, is_lenient }
    }

    pub fn response_of(&self, key: Key) -> Option<&Response<Sender>> {
        self.responses.get(&key).map(AsRef::as_ref)
    }

    pub fn responses(&self) -> impl ExactSizeIterator<Item = (Key, &Response<Sender>)> {
        self.responses.iter().map(|(key, response)| (*key, response.as_ref()))
    }

    pub fn is_closed(&self) -> bool {
        self.closing.is_some()
    }

    pub fn is_right(&self, key: Key) -> bool {
        self.response_of(key).is_some_and(|response| self.mark(response) == Mark::Right)
    }

    pub fn mark(&self, response: &Response<Sender>) -> Mark {
        self.mark_form(&response.form, response.verdict)
    }

    /// For a text that is not among the responses, such as a vote that lost.
    pub(super) fn would_mark(&self, text: &str, verdict: Verdict) -> Mark {
        self.mark_form(&form_of(text), verdict)
    }

    /// The commonest first, then the earliest. Passes are left out.
    pub fn forms(&self) -> Vec<Given> {
        let mut typed = Vec::from_iter(self.responses.values().filter(|it| it.text.is_some()));
        typed.sort_by_key(|response| response.after);
        let given = |alike: Vec<&Arc<Response<Sender>>>| Given {
            text: alike[0].text.clone().unwrap_or_default(),
            count: alike.len(),
            mark: alike.iter().map(|response| self.mark(response)).fold(Mark::Wrong, Mark::min),
            was_doubtful: alike[0].verdict == Verdict::Ask,
        };
        grouped(typed, |&response| response.form.as_str()).into_iter().map(given).collect()
    }

    pub fn doubts(&self) -> Vec<Given> {
        self.forms().into_iter().filter(|given| given.mark == Mark::Doubtful).collect()
    }

    pub fn has_form(&self, text: &str) -> bool {
        let form = form_of(text);
        self.responses.values().any(|response| response.text.is_some() && response.form == form)
    }

    pub fn has_doubts(&self) -> bool {
        self.responses.values().any(|response| self.mark(response) == Mark::Doubtful)
    }

    /// Returns whether it was taken.
    pub(super) fn add(&mut self, key: Key, response: Response<Sender>) -> bool {
        let is_due = !self.is_closed() && !self.responses.contains_key(&key);
        self.responses.extend(is_due.then(|| (key, Arc::new(response))));
        is_due
    }

    pub(super) fn strike(&mut self, key: Key) {
        self.responses.remove(&key);
    }

    pub(super) fn close(&mut self, closing: Closing) {
        self.closing = Some(closing);
    }

    pub(super) fn rule(&mut self, text: &str, is_right: bool) {
        self.rulings.insert(form_of(text), is_right);
    }

    fn mark_form(&self, form: &str, verdict: Verdict) -> Mark {
        match (self.rulings.get(form), verdict) {
            (Some(true), _) | (None, Verdict::Accept) => Mark::Right,
            (Some(false), _) | (None, Verdict::Reject) => Mark::Wrong,
            (None, Verdict::Ask) if self.is_lenient => Mark::Right,
            (None, Verdict::Ask) => Mark::Doubtful,
        }
    }
}

impl Sheet {
    pub fn shares(&self) -> PerTeam<Share> {
        let Closing { silent, computer, .. } = self.closing.clone().unwrap_or_default();
        let mut shares = PerTeam::from_fn(|team| Share { right: 0, of: silent[team].into() });
        let people = self.responses.values().map(|it| (it.sender, self.mark(it) == Mark::Right));
        for (team, is_right) in people.chain(computer.map(|is_right| (SEAT, is_right))) {
            shares[team].of += 1;
            shares[team].right += usize::from(is_right);
        }
        shares
    }

    /// Half is enough for the picker, and so is any share that the other team does not beat.
    pub fn taker(&self, picker: Team) -> Option<Team> {
        let shares = self.shares();
        let (ours, theirs) = (shares[picker], shares[picker.other()]);
        let is_beaten = theirs.right * ours.of > ours.right * theirs.of;
        if ours.right > 0 && (2 * ours.right >= ours.of || !is_beaten) {
            Some(picker)
        } else {
            (theirs.right > 0).then_some(picker.other())
        }
    }
}

impl<Sender> Response<Sender> {
    pub(super) fn new(
        sender: Sender,
        text: Option<String>,
        verdict: Verdict,
        after: Duration,
    ) -> Self {
        let form = text.as_deref().map(form_of).unwrap_or_default();
        Response { sender, text, form, verdict, after }
    }
}

/// A stored ruling goes by this, so it must not follow the judge's changing idea of what is alike.
fn form_of(text: &str) -> String {
    text.trim_end_matches(['.', '?', '!']).to_lowercase()
}
