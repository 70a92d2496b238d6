declare module "virtual:languages" {
  /** Each folder of techniques/ by its code: its name for itself, and the address of its files. */
  const languages: Record<string, { name: string; url: string }>;
  export default languages;
}
