// The bundler turns each of these imports into the file's address.
declare module "*.wasm" {
  const url: string;
  export default url;
}

declare module "*.otf" {
  const url: string;
  export default url;
}
