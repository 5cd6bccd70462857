//! The game's own things, as people call them.

use super::{Text, Words};
use crate::game::computer::Skill;
use crate::game::view::ScreenView;
use crate::game::{BestOf, Colour, Difficulty, Moment};
use crate::time;

impl Words {
    pub fn colour(self, colour: &Colour) -> Text {
        self.colour_name(colour.id())
    }

    pub fn difficulty(self, difficulty: &Difficulty) -> Text {
        self.difficulty_name(difficulty.level())
    }

    /// As a team would call it: "M", or "B 2".
    pub fn hex_call(self, label: &str, repeat: Option<usize>) -> Text {
        repeat.map_or_else(|| label.to_owned().into(), |repeat| self.hex_repeated(label, repeat))
    }

    pub fn skill_rates(self, skill: &Skill) -> Text {
        self.skill_knows(skill.pick_percent(), skill.steal_percent())
    }

    /// Such as "Game 2 · best of 3", or "Round 2 of 4".
    pub fn game(self, view: &ScreenView) -> Text {
        let schedule = view.evening.standings.as_ref().and_then(|standings| standings.schedule);
        match view.settings.best_of {
            _ if let Some(rounds) = schedule => {
                self.round_of_rounds(rounds.begun.max(1), rounds.planned)
            }
            BestOf::One => self.one_game(),
            best_of => self.game_of_series(view.game, best_of.games()),
        }
    }

    /// Such as "Fri 25 Dec, 20:15", in the machine's time zone.
    pub fn date(self, moment: &Moment) -> Text {
        let (weekday, day, month, time) = self.date_parts(*moment);
        self.date_without_year(weekday, day, month, time)
    }

    pub fn full_date(self, moment: &Moment) -> Text {
        let (weekday, day, month, time) = self.date_parts(*moment);
        self.date_with_year(weekday, day, month, time::format(*moment, "%Y"), time)
    }

    fn date_parts(self, moment: Moment) -> (Text, u8, Text, String) {
        let number = |pattern| time::format(moment, pattern).parse::<u8>().unwrap_or_default();
        let (weekday, month) = (self.weekday(number("%u")), self.month(number("%m")));
        (weekday, number("%d"), month, time::format(moment, "%H:%M"))
    }
}
