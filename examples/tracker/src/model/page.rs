use serde::{Deserialize, Serialize};

use crate::validation::{self, Validate, Verdict};

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(default)]
pub struct Paging {
    pub page: i64,
    pub per_page: i64,
}

impl Paging {
    pub fn offset(self) -> i64 {
        (self.page - 1).saturating_mul(self.per_page)
    }
}

impl Default for Paging {
    fn default() -> Self {
        Self { page: 1, per_page: 20 }
    }
}

impl Validate for Paging {
    fn validate(&self) -> Verdict {
        validation::range("page", self.page, 1..=i64::MAX)?;
        validation::range("per_page", self.per_page, 1..=100)
    }
}

#[derive(Serialize)]
pub struct Page<T> {
    pub items: Vec<T>,
    pub total: i64,
    #[serde(flatten)]
    pub paging: Paging,
}
