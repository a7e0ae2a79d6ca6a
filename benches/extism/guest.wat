(module
  ;; It does what a plug-in kit does around a host call: it writes the request into Extism's memory, and reads the
  ;; reply out of it.
  (import "extism:host/env" "alloc" (func $alloc (param i64) (result i64)))
  (import "extism:host/env" "free" (func $free (param i64)))
  (import "extism:host/env" "load_u64" (func $load (param i64) (result i64)))
  (import "extism:host/env" "store_u64" (func $store (param i64 i64)))
  (import "extism:host/env" "input_load_u64" (func $input (param i64) (result i64)))
  (import "extism:host/env" "output_set" (func $output (param i64 i64)))
  (import "extism:host/user" "locate" (func $locate (param i64) (result i64)))
  (func (export "run") (result i32) (local $left i64) (local $request i64) (local $reply i64) (local $sum f64)
    (local.set $left (call $input (i64.const 0)))
    (loop $again
      (call $store (local.tee $request (call $alloc (i64.const 8))) (i64.const 1))
      (local.set $reply (call $locate (local.get $request)))
      (local.set $sum (f64.add (local.get $sum) (f64.reinterpret_i64 (call $load (local.get $reply)))))
      (drop (call $load (i64.add (local.get $reply) (i64.const 8))))
      (drop (call $load (i64.add (local.get $reply) (i64.const 16))))
      (call $free (local.get $request))
      (call $free (local.get $reply))
      (br_if $again (i64.ne (local.tee $left (i64.sub (local.get $left) (i64.const 1))) (i64.const 0))))
    (call $store (local.tee $reply (call $alloc (i64.const 8))) (i64.reinterpret_f64 (local.get $sum)))
    (call $output (local.get $reply) (i64.const 8))
    (i32.const 0)))
