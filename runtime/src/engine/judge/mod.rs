//! Decides what a reply shows.

pub mod contract;
pub mod matching;
pub mod status;
