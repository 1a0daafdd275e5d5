//! The connected regions of the light or the dark pixels of a picture.

/// Pixels that are side by side in one row.
#[derive(Clone, Copy)]
pub struct Run {
    pub y: usize,
    pub start: usize,
    pub end: usize,
    /// An earlier run of the same region, and in the end its first.
    region: usize,
}

/// The runs of every region, sorted by region and then in reading order.
pub struct Regions(Vec<Run>);

impl Regions {
    /// The regions of the pixels that are above `least` once they are multiplied by `sign`.
    pub fn above(least: f32, sign: f32, pixels: &[f32], width: usize) -> Self {
        Self(runs(pixels, width, |pixel| sign * pixel > least))
    }

    /// Each region's runs, from the top.
    pub fn iter(&self) -> impl Iterator<Item = &[Run]> {
        self.0.chunk_by(|a, b| a.region == b.region)
    }
}

/// The rows that a region spans.
pub fn height(region: &[Run]) -> usize {
    region[region.len() - 1].y - region[0].y + 1
}

fn runs(pixels: &[f32], width: usize, open: impl Fn(f32) -> bool) -> Vec<Run> {
    fn root(runs: &mut [Run], mut index: usize) -> usize {
        while runs[index].region != index {
            runs[index].region = runs[runs[index].region].region;
            index = runs[index].region;
        }
        index
    }

    let mut runs: Vec<Run> = Vec::new();
    let mut above = 0..0;
    for (y, row) in pixels.chunks_exact(width).enumerate() {
        let (first, mut end) = (runs.len(), 0);
        for pixels in row.chunk_by(|&a, &b| open(a) == open(b)) {
            let start = end;
            end += pixels.len();
            if !open(pixels[0]) {
                continue;
            }
            let index = runs.len();
            runs.push(Run { y, start, end, region: index });
            while !above.is_empty() && runs[above.start].end <= start {
                above.start += 1;
            }
            for other in above.clone() {
                if runs[other].start >= end {
                    break;
                }
                let (a, b) = (root(&mut runs, index), root(&mut runs, other));
                runs[a.max(b)].region = a.min(b);
            }
        }
        above = first..runs.len();
    }
    (0..runs.len()).for_each(|index| runs[index].region = root(&mut runs, index));
    runs.sort_by_key(|run| run.region);
    runs
}
