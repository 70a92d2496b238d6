//! A model's coefficients, and its file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::features::{Features, NAMES};
use crate::yaml;

/// A model of solving times. It serialises as the file that `tesuji fit` writes.
///
/// The logarithm of the minutes is linear in some features; hard steps then multiply the time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a model, as `tesuji fit` writes it")]
pub struct Model {
    format_version: yaml::Version,
    intercept: f64,
    weights: BTreeMap<String, f64>,
    /// The share of the time that each unit of hard work adds. It is set by judgement, not fitted.
    hard_work: f64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) validation: Option<Validation>,
}

/// How well the fit predicts puzzles that it has not seen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Validation {
    /// The number of different puzzles.
    pub puzzles: usize,
    /// Into how many parts they were split, each predicted from the others.
    pub folds: usize,
    /// The rank correlation of predicted and measured times.
    pub spearman: f64,
    /// The median error, in minutes.
    pub median_error_minutes: f64,
    /// The median error, as a share of the measured time.
    pub median_error_percent: f64,
}

/// A mistake in a model file, or in the times to fit one to.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct ModelError(pub(super) String);

impl Model {
    pub(super) fn new(intercept: f64, weights: [f64; NAMES.len()]) -> Self {
        let weights = NAMES.map(String::from).into_iter().zip(weights).collect();
        Self { format_version: yaml::Version, intercept, weights, hard_work: 0.03, validation: None }
    }

    /// How well it predicted unseen puzzles when it was fitted.
    pub fn validation(&self) -> Option<&Validation> {
        self.validation.as_ref()
    }

    /// The model that comes with tesuji.
    pub fn built_in() -> Self {
        Self::from_yaml(include_str!("../../techniques/minutes.yaml")).expect("the built-in model is valid")
    }

    /// Reads a model file.
    pub fn from_yaml(text: &str) -> Result<Self, ModelError> {
        let model: Self = yaml::from_str(text).map_err(|error| ModelError(error.to_string()))?;
        let fault = if model.weights.len() != NAMES.len()
            || !NAMES.iter().all(|&name| model.weights.contains_key(name))
        {
            format!("`weights` must hold exactly {}", NAMES.join(", "))
        } else if !model
            .weights
            .values()
            .chain([&model.intercept, &model.hard_work])
            .all(|value| value.is_finite())
        {
            "every coefficient must be a finite number".into()
        } else {
            return Ok(model);
        };
        Err(ModelError(fault))
    }

    pub(super) fn minutes(&self, features: &Features) -> f64 {
        let terms = NAMES.iter().zip(features.values).map(|(&name, value)| self.weights[name] * value);
        (self.intercept + terms.sum::<f64>()).exp() * (1.0 + self.hard_work * features.hard_work)
    }
}
