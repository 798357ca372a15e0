use anyhow::{Result, bail};
use walrus::Module;
use wasm_bindgen_cli_support::Bindgen;

/// The standard library's ways into a panic. None of them returns.
const PANICS: [&str; 7] = [
    "panic_fmt",
    "panic_bounds_check",
    "panic_with_hook",
    "slice_error_fail",
    "slice_index_fail",
    "unwrap_failed",
    "expect_failed",
];

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [wasm, folder] = arguments.as_slice() else {
        bail!("usage: bindgen WASM_FILE OUTPUT_FOLDER");
    };
    let mut output = Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate_output()?;
    trap_at_once(output.wasm_mut());
    output.emit(folder)
}

/// A panic in WebAssembly writes a message that nothing shows, and then traps. Without the message it is smaller.
fn trap_at_once(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        let is_panic =
            function.name.as_ref().is_some_and(|name| PANICS.iter().any(|panic| name.contains(panic)));
        if let (true, walrus::FunctionKind::Local(body)) = (is_panic, &mut function.kind) {
            let mut instructions = body.builder_mut().func_body();
            instructions.instrs_mut().clear();
            instructions.unreachable();
        }
    }
}
