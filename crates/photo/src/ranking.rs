//! Sorting by a score. Each `sort_by` adds kilobytes to the browser's download, so all share this one.

/// The places of some scores, from that of the highest. Equals keep their order.
pub fn ranking(scores: &[f32]) -> Vec<usize> {
    let mut places: Vec<usize> = (0..scores.len()).collect();
    places.sort_by(|&a, &b| scores[b].total_cmp(&scores[a]));
    places
}

/// The items from that with the highest score.
pub fn best_first<T>(items: impl IntoIterator<Item = T>, score: impl Fn(&T) -> f32) -> Vec<T> {
    let (scores, mut items): (Vec<f32>, Vec<Option<T>>) =
        items.into_iter().map(|item| (score(&item), Some(item))).unzip();
    ranking(&scores).into_iter().filter_map(|place| items[place].take()).collect()
}
