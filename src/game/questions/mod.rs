//! What is asked: a question, and the stock that a room draws its questions from.

mod question;
mod stock;

pub use question::{Difficulty, Letter, Question, QuestionId};
pub use stock::{Label, Memory, Spent, Stock, Stocked};
