// The part of subset-font that the bake uses; the package has no types of its own.
declare module 'subset-font' {
  export default function subsetFont(
    font: Buffer,
    text: string,
    options: {
      targetFormat: 'sfnt';
      noHinting: boolean;
      noLayoutClosure: boolean;
      dropTables: string[];
    },
  ): Promise<Buffer>;
}
