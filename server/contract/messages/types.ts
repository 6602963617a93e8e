import type { CompiledMessage } from '@eloqnt/icu-minify/format';
import type { GetICUArgs } from '@schummar/icu-type-parser';
import type { Locale } from '../locales.ts';
import type english from './en.ts';

type English = typeof english;

type Shape<Node> = Node extends string
  ? string
  : { readonly [Key in keyof Node]: Shape<Node[Key]> };

/** A language has exactly the English messages. The build also compares their arguments. */
export type Catalogue = Shape<English>;

interface ArgumentTypes {
  ICUArgument: string | number;
  ICUNumberArgument: number;
  ICUDateArgument: Date;
}

type Arguments<Text extends string> = Text extends `${string}{${string}`
  ? Omit<GetICUArgs<Text, ArgumentTypes>, 'brand'>
  : unknown;

type Tags<Text> = Text extends `${string}</${infer Tag}>${infer Rest}` ? Tag | Tags<Rest> : never;

type Message<Text extends string> = [Tags<Text>] extends [never]
  ? [keyof Arguments<Text>] extends [never]
    ? string
    : (values: Arguments<Text>) => string
  : <Part>(
      values: Arguments<Text> & Record<Tags<Text>, (content: (string | Part)[]) => Part>,
    ) => string | Part | (string | Part)[];

type Bound<Node> = Node extends string
  ? Message<Node>
  : { readonly [Key in keyof Node]: Bound<Node[Key]> };

/** A catalogue ready for use: a message is a string, or a function if it takes arguments. */
export type Messages = Bound<English> & { readonly locale: Locale };

/** A message with arguments, parsed ahead of its use. */
export interface Template {
  $: CompiledMessage;
  /** Sorted, and without `brand`. */
  takes: string[];
}

export type Compiled = string | Template | Compiled[] | { [key: string]: Compiled };
