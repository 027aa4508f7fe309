//! How a figure was put together, so that it can be built again with other numbers and more in it.

use fastrand::Rng;

use super::family::Family;
use super::geometry::MOST;
use super::piece::Piece;
use super::placed::Placed;
use super::scene::Scene;
use crate::pattern::Binding;

/// A piece, and the points on which it was put.
#[derive(Clone)]
struct Stage {
    piece: &'static Piece,
    binding: Binding,
    is_auxiliary: bool,
}

/// The pieces of a figure in order, without their numbers.
#[derive(Clone)]
pub(crate) struct Recipe {
    pub family: Family,
    stages: Vec<Stage>,
}

impl Recipe {
    pub(crate) fn of(family: Family, pieces: &[&Placed]) -> Recipe {
        let stage = |&&Placed { piece, binding, is_auxiliary, .. }: &&Placed| Stage {
            piece,
            binding,
            is_auxiliary,
        };
        Recipe { family, stages: pieces.iter().map(stage).collect() }
    }

    /// The names of its base and of its last piece. Recipes that share them are much alike.
    pub(crate) fn theme(&self) -> [&'static str; 2] {
        [0, self.stages.len() - 1].map(|place| self.stages[place].piece.name)
    }

    /// The same figure with fresh numbers, and often one more construction.
    pub(crate) fn vary(&self, rng: &mut Rng) -> Option<Scene> {
        let (mut scene, mut places) = (Scene::empty(self.family), [0; MOST]);
        let mut repeat = |scene: &mut Scene, stage: &Stage, rng: &mut Rng| {
            let site = stage.binding.map(|old| places[usize::from(old)]);
            (0..3).find_map(|_| scene.add(stage.piece, Some(&site), stage.is_auxiliary, rng))?;
            let binding = scene.placed.last()?.binding;
            stage
                .piece
                .new
                .iter()
                .for_each(|&letter| places[usize::from(stage.binding[letter])] = binding[letter]);
            Some(())
        };
        let (auxiliary, stated): (Vec<&Stage>, _) =
            self.stages.iter().partition(|stage| stage.is_auxiliary);
        stated.iter().try_for_each(|stage| repeat(&mut scene, stage, rng))?;
        scene.extend(u32::from(stated.len() < 3 && rng.u8(..3) > 0), rng);
        auxiliary.iter().try_for_each(|stage| repeat(&mut scene, stage, rng))?;
        Some(scene)
    }
}
