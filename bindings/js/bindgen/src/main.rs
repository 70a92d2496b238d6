//! Writes the JavaScript glue for a WebAssembly file: `tesuji-bindgen FILE FOLDER`.

use std::cmp::Reverse;
use std::path::Path;

use walrus::{FunctionInfo, Module, ModuleConfig};

/// So many functions have an index of one byte, with room left for the imports.
const SHORT_INDICES: usize = 120;

fn main() -> anyhow::Result<()> {
    let [_, file, folder] = &Vec::from_iter(std::env::args_os())[..] else {
        anyhow::bail!("usage: tesuji-bindgen FILE FOLDER");
    };
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(file)
        .out_name("engine")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(folder)?;

    let engine = Path::new(folder).join("engine_bg.wasm");
    let mut config = ModuleConfig::new();
    config.generate_name_section(false).function_order(order_for_compression);
    config.parse_file(&engine)?.emit_wasm_file(&engine)
}

/// gzip looks only 32 KB back, so a function should follow its like, such as another copy of the same
/// generic one. The functions that are called most come first.
fn order_for_compression(module: &Module, functions: &mut [FunctionInfo]) {
    functions.sort_by_key(|function| Reverse(function.uses()));
    let rest = functions.len().min(SHORT_INDICES);
    functions[rest..].sort_by_key(|function| &module.funcs.get(function.id()).name);
}
