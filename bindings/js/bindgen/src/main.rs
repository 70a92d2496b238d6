//! Writes the JavaScript glue for a WebAssembly file: `tesuji-bindgen FILE FOLDER`.

fn main() -> anyhow::Result<()> {
    let [_, file, folder] = &Vec::from_iter(std::env::args_os())[..] else {
        anyhow::bail!("usage: tesuji-bindgen FILE FOLDER");
    };
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(file)
        .out_name("engine")
        .web(true)?
        .remove_name_section(true)
        .typescript(true)
        .omit_default_module_path(true)
        .generate(folder)
}
