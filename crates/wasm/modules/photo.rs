//! `photo.wasm`, which reads a puzzle from pixels. It has none of the other modules' exports.

use ninefold::CellSet;
use ninefold_photo::Picture;
use serde_json::json;
use wasm_bindgen::prelude::*;

/// The reading as JSON. What is thrown is why there is none.
#[wasm_bindgen]
pub fn read(width: usize, height: usize, pixels: &[u8]) -> Result<String, String> {
    let reading = Picture::new(width, height, pixels)
        .and_then(|picture| ninefold_photo::read(&picture))
        .map_err(|error| error.to_string())?;
    let names = |cells: CellSet| cells.iter().map(|cell| cell.to_string()).collect::<Vec<_>>();
    let photo = json!({
        "puzzle": reading.givens.to_string(),
        "entries": reading.entries.to_string(),
        "doubtful": names(reading.doubtful),
        "corrected": names(reading.corrected),
        "confidence": reading.confidence[..],
        "corners": reading.corners,
        "grids": reading.grids,
    });
    Ok(photo.to_string())
}
