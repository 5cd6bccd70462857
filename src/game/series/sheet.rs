//! Every player's response to one question, and what they come to for each team.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::time::Duration;

use crate::game::computer::SEAT;
use crate::game::{Closing, PerTeam, PlayerId, Team};
use crate::judge::Verdict;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sheet {
    responses: BTreeMap<PlayerId, Arc<Response>>,
    /// The host's, by form.
    rulings: BTreeMap<String, bool>,
    closing: Option<Closing>,
    /// With no host to ask, a doubtful answer counts as right.
    is_lenient: bool,
}

#[derive(Debug, PartialEq)]
pub struct Response {
    pub team: Team,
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

impl Sheet {
    pub(super) fn new(is_lenient: bool) -> Sheet {
        Sheet { is_lenient, ..Sheet::default() }
    }

    pub fn response_of(&self, player: PlayerId) -> Option<&Response> {
        self.responses.get(&player).map(AsRef::as_ref)
    }

    pub fn responses(&self) -> impl ExactSizeIterator<Item = (PlayerId, &Response)> {
        self.responses.iter().map(|(player, response)| (*player, response.as_ref()))
    }

    pub fn is_closed(&self) -> bool {
        self.closing.is_some()
    }

    pub fn mark(&self, response: &Response) -> Mark {
        match (self.rulings.get(&response.form), response.verdict) {
            (Some(true), _) | (None, Verdict::Accept) => Mark::Right,
            (Some(false), _) | (None, Verdict::Reject) => Mark::Wrong,
            (None, Verdict::Ask) if self.is_lenient => Mark::Right,
            (None, Verdict::Ask) => Mark::Doubtful,
        }
    }

    /// The commonest first, then the earliest. Passes are left out.
    pub fn forms(&self) -> Vec<Given> {
        let mut typed = Vec::from_iter(self.responses.values().filter(|it| it.text.is_some()));
        typed.sort_by_key(|response| response.after);
        let (mut forms, mut places) = (Vec::<Given>::new(), HashMap::new());
        for response in typed {
            let mark = self.mark(response);
            let place = *places.entry(&response.form).or_insert_with(|| {
                let (text, was_doubtful) =
                    (response.text.clone().unwrap_or_default(), response.verdict == Verdict::Ask);
                forms.push(Given { text, count: 0, mark, was_doubtful });
                forms.len() - 1
            });
            forms[place].count += 1;
            forms[place].mark = forms[place].mark.min(mark);
        }
        forms.sort_by_key(|form| Reverse(form.count));
        forms
    }

    pub fn has_form(&self, text: &str) -> bool {
        let form = form_of(text);
        self.responses.values().any(|response| response.text.is_some() && response.form == form)
    }

    pub fn has_doubts(&self) -> bool {
        self.responses.values().any(|response| self.mark(response) == Mark::Doubtful)
    }

    pub fn shares(&self) -> PerTeam<Share> {
        let Closing { silent, computer, .. } = self.closing.clone().unwrap_or_default();
        let mut shares = PerTeam::from_fn(|team| Share { right: 0, of: silent[team].into() });
        let people = self.responses.values().map(|it| (it.team, self.mark(it) == Mark::Right));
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

    /// Returns whether it was taken.
    pub(super) fn add(&mut self, player: PlayerId, response: Response) -> bool {
        let is_due = !self.is_closed() && !self.responses.contains_key(&player);
        self.responses.extend(is_due.then(|| (player, Arc::new(response))));
        is_due
    }

    pub(super) fn close(&mut self, closing: &Closing) {
        closing.struck.iter().for_each(|player| drop(self.responses.remove(player)));
        self.closing = Some(closing.clone());
    }

    pub(super) fn rule(&mut self, text: &str, is_right: bool) {
        self.rulings.insert(form_of(text), is_right);
    }
}

impl Response {
    pub(super) fn new(
        team: Team,
        text: Option<String>,
        verdict: Verdict,
        after: Duration,
    ) -> Response {
        Response {
            team,
            form: text.as_deref().map(form_of).unwrap_or_default(),
            text,
            verdict,
            after,
        }
    }
}

/// A stored ruling goes by this, so it must not follow the judge's changing idea of what is alike.
fn form_of(text: &str) -> String {
    text.trim_end_matches(['.', '?', '!']).to_lowercase()
}
