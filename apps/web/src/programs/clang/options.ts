// What Clang is told. These go straight to its compiler proper, since starting the driver costs as much again.

export const target = ["clang", "-cc1", "-triple", "wasm32-unknown-wasip1"];

const common = [
  ...target,
  ...["-resource-dir", "/usr", "-fgnuc-version=4.2.1", "-disable-free", "-fno-caret-diagnostics"],
  ...[
    "-D_GNU_SOURCE",
    "-D_WASI_EMULATED_PROCESS_CLOCKS",
    "-D_WASI_EMULATED_SIGNAL",
    "-D_WASI_EMULATED_GETPID",
  ],
];
const folders = (...names: string[]) => names.flatMap((name) => ["-internal-isystem", name]);
const headers = folders("/usr/include", "/usr/include/wasm32-wasip1", "/queens/include");
/** GCC only warns of these. */
const tolerated = (...names: string[]) => names.map((name) => `-Wno-${name}`);

export const optionsFor: Record<"c" | "cpp", string[]> = {
  c: [
    ...common,
    ...headers,
    ...["-xc", "-std=gnu17"],
    ...tolerated("implicit-function-declaration", "implicit-int", "int-conversion", "return-mismatch"),
    ...tolerated("incompatible-pointer-types", "incompatible-function-pointer-types"),
  ],
  cpp: [
    ...common,
    ...folders("/usr/include/wasm32-wasip1/c++/v1", "/usr/include/c++/v1"),
    ...headers,
    ...["-xc++", "-std=gnu++23", "-mconstructor-aliases", "-fno-threadsafe-statics"],
    // A throw compiles, and ends the program.
    ...["-fcxx-exceptions", "-fexceptions", "-fignore-exceptions"],
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE",
    "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES",
    "-D_LIBCPP_ENABLE_EXPERIMENTAL", // For the next but one, which makes a failed check say why.
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
    "-D_LIBCPP_ASSERTION_SEMANTIC=_LIBCPP_ASSERTION_SEMANTIC_ENFORCE",
    ...tolerated("c++11-narrowing", "register", "reserved-user-defined-literal", "non-pod-varargs"),
  ],
};
