//! A file of problems.

use std::collections::HashMap;
use std::io::{self, Read};

use super::lines::Lines;
use super::{Error, Record, fields};

/// The records of a file, by their ids, and its bad lines. Of two with one id, the first stands.
#[derive(Clone, Debug, Default)]
pub struct Problems {
    records: Vec<Record>,
    /// The line of each id, and its place among the records if it is sound.
    places: HashMap<String, (usize, Option<usize>)>,
    faults: Vec<(usize, Error)>,
}

impl Problems {
    /// Reads JSON Lines. A bad line is listed in [`faults`](Self::faults), and the rest are kept.
    pub fn read(reader: impl Read) -> io::Result<Problems> {
        let mut problems = Problems::default();
        for line in Lines::new(reader) {
            let line = line?;
            let number = line.number;
            if let Err(error) = line.json().and_then(|value| problems.add(number, value)) {
                problems.faults.push((number, error));
            }
        }
        Ok(problems)
    }

    fn add(&mut self, line: usize, value: serde_json::Value) -> Result<(), Error> {
        let id = value.get("id").and_then(fields::scalar);
        let record = Record::from_value(value).inspect_err(|_| {
            if let Some(id) = id {
                self.places.entry(id).or_insert((line, None));
            }
        })?;
        if let Some((first, Some(_))) = self.places.get(&record.id) {
            let id = &record.id;
            return Err(Error(format!("the id {id:?} repeats that of line {first}, which stands")));
        }
        self.places.insert(record.id.clone(), (line, Some(self.records.len())));
        self.records.push(record);
        Ok(())
    }

    /// The sound records, in order.
    pub fn records(&self) -> &[Record] {
        &self.records
    }

    /// Each bad line's number and error.
    pub fn faults(&self) -> &[(usize, Error)] {
        &self.faults
    }

    /// The record with this id. The error says whether it is absent or its line is bad.
    pub fn get(&self, id: &str) -> Result<&Record, Error> {
        match self.places.get(id) {
            Some((_, Some(place))) => Ok(&self.records[*place]),
            Some((line, None)) => {
                Err(Error(format!("problem {id:?}, on line {line} of its file, is broken")))
            }
            None => Err(Error(format!("no problem has the id {:?}", geoint_support::brief(id)))),
        }
    }

    /// The line on which a problem stands.
    pub fn line(&self, id: &str) -> Option<usize> {
        self.places.get(id).map(|(line, _)| *line)
    }
}
