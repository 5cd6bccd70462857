//! What is asked: a question, the stock that a room draws from, and what is best drawn from it.

mod offers;
mod pool;
mod question;
mod stock;

pub use offers::{Occasion, Offers};
pub use pool::{Freshness, Grade, Level, Pool};
pub use question::{Difficulty, Letter, Question, QuestionId};
pub use stock::{Label, Memory, Spent, Stock};
