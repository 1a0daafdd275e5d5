//! `bindgen BUILT.wasm MODULE.wasm WRAPPER.js` does the job of `wasm-bindgen`, and builds in a
//! fraction of the time.

use std::{env, error::Error, fs};

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, built, module, wrapper] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen BUILT.wasm MODULE.wasm WRAPPER.js".into());
    };
    let mut output = Bindgen::new()
        .input_path(built)
        .out_name("ninefold")
        .no_modules(true)?
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    // As a function, the wrapper can start a new instance when one has failed. It would look for its
    // own address in `document`, which it does not need, and which fails in a blank page or a mock.
    let (start, script) = ("export function wrap() {\nconst document = undefined;", output.js());
    fs::write(wrapper, format!("{start}\n{script}\nreturn wasm_bindgen;\n}}\n"))?;
    fs::write(module, output.wasm_mut().emit_wasm())?;
    Ok(())
}
