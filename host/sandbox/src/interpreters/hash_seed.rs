//! Makes the hashes of Python's strings, and so the order of its sets, the same in every build.
//!
//! CPython draws its secret as it starts, which is while componentize-py builds the interpreter, and only
//! `PYTHONHASHSEED` stops that. componentize-py passes no variable in. But it links any native module that
//! it finds, and a module's constructor runs before CPython does. So this is a module that sets the variable.

use wasm_encoder::{
    CodeSection, ConstExpr, CustomSection, DataSection, EntityType, ExportKind, ExportSection, Function,
    FunctionSection, GlobalType, ImportSection, MemoryType, Module, TypeSection, ValType,
};

pub(super) const FILE: &str = "hash_seed.cpython-314-wasm32-wasi.so";
const SETTING: &[u8] = b"PYTHONHASHSEED=0\0";

/// A shared library whose constructor is `putenv(SETTING)`.
pub(super) fn library() -> Vec<u8> {
    // It needs so many bytes of memory and no table, and it needs the C library.
    let needs = [&[1, 4, SETTING.len() as u8, 0, 0, 0][..], &[2, 9, 1, 7], b"libc.so"].concat();
    let mut types = TypeSection::new();
    types.ty().function([ValType::I32], [ValType::I32]);
    types.ty().function([], []);
    let memory =
        MemoryType { minimum: 1, maximum: None, memory64: false, shared: false, page_size_log2: None };
    let mut imports = ImportSection::new();
    imports.import("env", "memory", memory);
    imports.import(
        "env",
        "__memory_base",
        GlobalType { val_type: ValType::I32, mutable: false, shared: false },
    );
    imports.import("env", "putenv", EntityType::Function(0));
    let mut constructor = Function::new([]);
    constructor.instructions().global_get(0).call(0).drop().end();

    let mut module = Module::new();
    module
        .section(&CustomSection { name: "dylink.0".into(), data: needs.into() })
        .section(&types)
        .section(&imports)
        .section(FunctionSection::new().function(1))
        .section(ExportSection::new().export("__wasm_call_ctors", ExportKind::Func, 1))
        .section(CodeSection::new().function(&constructor))
        .section(DataSection::new().active(0, &ConstExpr::global_get(0), SETTING.iter().copied()));
    module.finish()
}
