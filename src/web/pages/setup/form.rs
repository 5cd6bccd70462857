//! The set-up form, as it is sent and as it is shown again.

use serde::Deserialize;

use super::tournament::ContestChoice;
use crate::game::computer::Skill;
use crate::game::{
    Answers, BestOf, Colour, Difficulty, Labels, Name, PerTeam, Seconds, Selection, Settings, Size,
    TeamCard, Voice,
};
use crate::judge::Strictness;
use crate::web::WebError;

/// What the teams are called when their names are left empty.
const AGAINST_THE_COMPUTER: [&str; 2] = ["Humans", "Computer"];

/// Every field has a default, so the home page's one button sends an empty form.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct SetupForm {
    pub team_a: String,
    pub team_b: String,
    pub colour_a: Option<Colour>,
    pub colour_b: Option<Colour>,
    pub hosting: Hosting,
    pub answers: Answers,
    pub size: Size,
    pub best_of: BestOf,
    pub seconds: Seconds,
    pub pack: Vec<String>,
    pub category: Vec<String>,
    pub difficulty: Vec<Difficulty>,
    pub top_up: Option<String>,
    pub labels: LabelChoice,
    pub voice: Voice,
    pub level_a: u8,
    pub level_b: u8,
    pub strict: bool,
    pub read_first: bool,
    pub taker_picks: bool,
    pub coin_toss: bool,
    pub generated_names: bool,
    pub contest: ContestChoice,
    /// A tournament's teams, one on each line.
    pub entrants: String,
    pub seeded: bool,
    /// Of a tournament that is under way, and so cannot be drawn again.
    pub matches_left: Option<usize>,
    pub skill: Skill,
    pub hide_meter: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hosting {
    #[default]
    OneScreen,
    Console,
    NoHost,
    Computer,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LabelChoice {
    #[default]
    Auto,
    Letters,
    Initials,
    Numbers,
}

impl SetupForm {
    /// The form that would set a room up as it now is.
    pub fn of(settings: &Settings, cards: &PerTeam<TeamCard>) -> SetupForm {
        let Selection { packs, categories, difficulties, top_up } = settings.questions.clone();
        let level = |level: Option<Difficulty>| level.map_or(0, Difficulty::level);
        let chosen_name = |card: &TeamCard| {
            let is_usual =
                settings.computer.is_some() && AGAINST_THE_COMPUTER.contains(&card.name.as_str());
            if is_usual || card.is_named_after_its_colour() {
                String::new()
            } else {
                card.name.to_string()
            }
        };
        SetupForm {
            team_a: chosen_name(&cards.a),
            team_b: chosen_name(&cards.b),
            colour_a: Some(cards.a.colour),
            colour_b: Some(cards.b.colour),
            hosting: match settings.computer {
                Some(_) => Hosting::Computer,
                None if settings.no_host => Hosting::NoHost,
                None => Hosting::Console,
            },
            answers: settings.answers,
            size: settings.size,
            best_of: settings.best_of,
            seconds: settings.seconds,
            pack: packs,
            category: categories,
            difficulty: difficulties,
            top_up,
            labels: if settings.labels == Labels::Initials {
                LabelChoice::Initials
            } else {
                LabelChoice::Auto
            },
            voice: settings.voice,
            level_a: level(settings.team_difficulty.a),
            level_b: level(settings.team_difficulty.b),
            strict: settings.strictness == Strictness::Strict,
            read_first: settings.read_first,
            taker_picks: settings.taker_picks,
            coin_toss: settings.coin_toss,
            generated_names: settings.generated_names,
            skill: settings.computer.unwrap_or_default(),
            hide_meter: settings.hide_meter,
            ..SetupForm::default()
        }
    }

    /// The labels are left to the library, which knows the questions.
    pub fn settings(&self) -> Settings {
        let no_host = matches!(self.hosting, Hosting::NoHost | Hosting::Computer);
        // A level belongs to a seat, and a tournament's teams change seats.
        let level = |level: u8| {
            Difficulty::try_from(i64::from(level)).ok().filter(|_| !self.is_tournament())
        };
        Settings {
            size: self.size,
            best_of: self.best_of,
            answers: if no_host { Answers::Typed } else { self.answers },
            seconds: self.seconds,
            read_first: self.read_first && !no_host,
            taker_picks: self.taker_picks,
            coin_toss: self.coin_toss,
            labels: Labels::default(),
            voice: self.voice,
            strictness: if self.strict { Strictness::Strict } else { Strictness::Fair },
            no_host,
            generated_names: self.generated_names,
            computer: (self.hosting == Hosting::Computer).then_some(self.skill),
            hide_meter: self.hide_meter,
            team_difficulty: PerTeam { a: level(self.level_a), b: level(self.level_b) },
            questions: Selection {
                packs: self.pack.clone(),
                categories: self.category.clone(),
                difficulties: self.difficulty.clone(),
                top_up: self.top_up.clone().filter(|id| !id.is_empty()),
            },
        }
    }

    pub fn labels(&self) -> Option<Labels> {
        match self.labels {
            LabelChoice::Auto => None,
            LabelChoice::Letters => Some(Labels::Letters),
            LabelChoice::Initials => Some(Labels::Initials),
            LabelChoice::Numbers => Some(Labels::Numbers),
        }
    }

    fn colours(&self) -> [Colour; 2] {
        let first = self.colour_a.unwrap_or(Colour::Amber);
        [first, self.colour_b.unwrap_or(Colour::Blue.against(first))]
    }

    /// Each team's fields: their suffix, its place, its typed name and its colour.
    pub fn teams(&self) -> [(&'static str, &'static str, &str, Colour); 2] {
        let [first, second] = self.colours();
        [("a", "First", &self.team_a, first), ("b", "Second", &self.team_b, second)]
    }

    /// A team whose name is left empty is called after its colour.
    pub fn cards(&self) -> Result<[TeamCard; 2], WebError> {
        let [first, second] = self.colours();
        if !first.may_meet(second) {
            let allowed = Colour::ALL.into_iter().filter(|colour| colour.may_meet(first));
            return Err(WebError::malformed(format!(
                "Not everyone can tell {} from {}. Give the second team one of these: {}.",
                second.id(),
                first.id(),
                Vec::from_iter(allowed.map(Colour::id)).join(", ")
            )));
        }
        let mut cards = [first, second].map(TeamCard::of);
        if self.hosting == Hosting::Computer {
            for (card, name) in cards.iter_mut().zip(AGAINST_THE_COMPUTER) {
                card.name = Name::fixed(name);
            }
        }
        for ((card, typed), place) in
            cards.iter_mut().zip([&self.team_a, &self.team_b]).zip(["first", "second"])
        {
            if !typed.trim().is_empty() {
                let unusable = |why| {
                    WebError::malformed(format!("The {place} team's name will not do: {why}"))
                };
                card.name = Name::try_from(typed.clone()).map_err(unusable)?;
            }
        }
        Ok(cards)
    }

    /// Each team's difficulty: its field, its place and its value.
    pub fn levels(&self) -> [(&'static str, &'static str, u8); 2] {
        [("level_a", "First", self.level_a), ("level_b", "Second", self.level_b)]
    }

    /// The page from which the host will run the room.
    pub fn page(&self) -> &'static str {
        match self.hosting {
            Hosting::OneScreen => "one-screen",
            Hosting::Console => "host",
            Hosting::NoHost | Hosting::Computer => "lead",
        }
    }

    /// With one screen and no phones, or against the computer, there is nobody to wait for.
    pub fn starts_at_once(&self) -> bool {
        self.hosting == Hosting::Computer
            || (self.hosting == Hosting::OneScreen
                && self.answers == Answers::Spoken
                && !self.is_tournament())
    }
}
