//! The claims of the chapter "Terrain".

use noise_workbook::figure::Summary;
use noise_workbook::{Grid, Noise};

use crate::chapters::terrain::paint::{
    FOREST, Island, ROCK, SAND, SCRUB, SNOW, biome, cast_shadows, shadow_tops,
};
use crate::chapters::terrain::world::{CELL, PERIOD, chunk, land, stretch, through_f32, visit};
use crate::chapters::terrain::{Noises, Recipe, carve, falloff, map, redistribute, to_height};

fn signed() -> impl Iterator<Item = f32> + Clone {
    (-20..=20).map(|k| k as f32 / 20.0)
}

#[test]
fn stretching_keeps_the_order_and_reaches_neither_end() {
    let heights: Vec<_> = signed().map(to_height).collect();
    assert!(heights.is_sorted_by(|a, b| a < b));
    assert!(0.0 < heights[0] && heights[40] < 1.0);
}

#[test]
fn the_hills_keep_to_half_their_range() {
    let (noises, grid) = (Noises::new(26).unwrap(), map(384).unwrap());
    let hills = Summary::of(&noises.hills.sample(&grid));
    assert!((-0.55..-0.45).contains(&hills.min) && (0.45..0.55).contains(&hills.max));
}

#[test]
fn the_later_stages_only_take_ground_away_and_stay_above_zero() {
    for (hills, ridges) in signed().flat_map(|hills| signed().map(move |ridges| (hills, ridges))) {
        for recipe in [Recipe::USUAL, Recipe { depth: 1.0, power: 4 }] {
            let stages = recipe.stages([0.3, -0.2], hills, ridges);
            assert!(stages.is_sorted_by(|a, b| a >= b) && stages[3] > 0.0, "{stages:?}");
        }
    }
}

#[test]
fn samples_worked_by_hand() {
    assert_eq!(carve(0.5, 1.0, 1.0), 0.5);
    assert_eq!([carve(0.25, -1.0, 1.0), carve(0.75, -1.0, 1.0)], [3.0 / 16.0; 2]);
    assert_eq!([falloff([0.0, 0.0]), falloff([0.8, 0.0]), falloff([9.0, 9.0])], [1.0, 0.5625, 0.0]);
    assert_eq!(redistribute(0.5, 4), 0.0625);
    for (height, squared) in [(0.1, 0.01), (0.2, 0.04), (0.8, 0.64), (0.9, 0.81)] {
        assert!((redistribute(height, 2) - squared).abs() < 1e-6);
    }
}

#[test]
fn every_seed_gives_land_with_sea_all_round() {
    let grid = map(64).unwrap();
    let [width, rows] = grid.size();
    for seed in (0..100).chain([u64::MAX]) {
        let island = Island::new(seed, grid, 0.07, 0.0).unwrap();
        assert!((0.1..0.6).contains(&island.land()), "seed {seed}: {}", island.land());
        for (index, &height) in island.heights.iter().enumerate() {
            let on_edge = [0, width - 1].contains(&(index % width))
                || [0, rows - 1].contains(&(index / width));
            assert!(!on_edge || height < 1e-9);
        }
    }
}

#[test]
fn moisture_and_steepness_choose_between_biomes_at_one_altitude() {
    assert_eq!([biome(0.1, -0.5, 0.0), biome(0.1, 0.5, 0.0)], [SCRUB, FOREST]);
    assert_eq!([biome(0.1, 0.5, 3.0), biome(0.32, 0.5, 3.0)], [ROCK; 2]);
    assert_eq!([biome(0.0, 0.5, 0.0), biome(0.32, 0.5, 0.0)], [SAND, SNOW]);
}

#[test]
fn one_pass_finds_the_shadows_that_a_ray_from_each_sample_would() {
    let grid = map(64).unwrap();
    let ([width, rows], fall) = (grid.size(), 0.02);
    let heights = Island::new(1, grid, 0.07, 0.0).unwrap().heights;
    let mut tops = heights.clone();
    cast_shadows(&mut tops, width, fall);
    assert_ne!(tops, heights);
    let diagonal = |map: &[f32]| -> Vec<_> {
        (0..rows).map(|k| map[(rows - 1 - k) * width + 14 + k]).collect()
    };
    assert_eq!(shadow_tops(&diagonal(&heights), fall), diagonal(&tops));
    for (index, top) in tops.into_iter().enumerate() {
        let (x, y) = (index % width, index / width);
        let towards_sun = (0..=x.min(rows - 1 - y))
            .map(|steps| heights[(y + steps) * width + x - steps] - fall * steps as f32);
        assert!((towards_sun.fold(0.0, f32::max) - top).abs() < 1e-6);
    }
}

#[test]
fn chunks_share_an_edge_until_they_are_stretched() {
    let land = land(5, None).unwrap();
    let heights = |grid: Grid| land.sample(&grid.with_step(0.01).unwrap());
    let [mut south, mut north] = [[-3, -1], [-3, 0]].map(|place| heights(chunk(place, 64)));
    assert_eq!(south[64 * 65..], north[..65]);
    stretch(&mut south);
    stretch(&mut north);
    assert!(south[64 * 65..].iter().zip(&north).any(|(a, b)| (a - b).abs() > 0.05));
}

#[test]
fn far_away_only_f32_positions_lose_the_land() {
    let land = land(5, Some(PERIOD)).unwrap();
    let heights = |distance, keep| visit(&land, distance, keep).unwrap().values;
    let error = |distance, keep| {
        let pairs = heights(distance, keep).into_iter().zip(heights(0.0, |position| position));
        pairs.map(|(a, b)| (a - b).abs()).fold(0.0, f32::max)
    };
    assert!(error(0.0, through_f32) < 1e-5 && error(1_048_576.0, |position| position) < 1e-5);
    assert!(error(1_048_576.0, through_f32) > 0.1);
    for (distance, blocks) in [(1_048_576.0, 8), (2_097_152.0, 4)] {
        let mut across_a_cell = heights(distance, through_f32)[..CELL].to_vec();
        across_a_cell.dedup();
        // The blocks at both ends are halves.
        assert_eq!(across_a_cell.len(), blocks + 1);
    }
    let further = 1e6 * 2f64.powi(29);
    assert_eq!(further.next_up() - further, f64::from(1e6_f32.next_up() - 1e6));
}
