// The messages of bridge/bridge.cpp. The meaning of each field is in src/app/pages/view.hpp.

export type Tone = "plain" | "good" | "bad";

export interface Control {
  id: string;
  kind: "button" | "toggle" | "choice" | "number" | "slider" | "text" | "progress" | "gap";
  name: string;
  keys: string[];
  menu: string;
  bar: string;
  label: string;
  icon: string;
  look: "outlined" | "flat" | "primary";
  enabled: boolean;
  checked: boolean;
  value: string;
  options: string[];
  position: number;
  most: number;
}

export interface Panel {
  id: string;
  name: string;
  description: string;
  revision: number;
  keys: string[];
  scroll: { position: number; extent: number } | null;
  tip: string;
  drags: boolean;
}

export interface Caption {
  badge: string;
  tone: Tone;
  text: string;
  note: string;
  figures: { name: string; value: string }[];
}

export interface Code {
  lines: [kind: string, text: string][][];
  marked: number;
  tone: Tone;
  waiting: number[];
}

export interface Call {
  name: string;
  variables: string;
  status: string;
  tone: Tone;
  standing: "waiting" | "running" | "returned";
}

export interface Editor {
  file: string;
  language: string;
  source: string;
  input: string;
  arguments: string;
  marked: number;
  tone: Tone;
  cause: number;
}

export interface View {
  page: string;
  title: string;
  link: string;
  place: string;
  theme: { colours: Record<string, string>; dark: boolean; scale: number };
  controls: Control[];
  panels: Panel[];
  captions: Caption[];
  code: Code;
  stack: Call[];
  noStack: string;
  selectedCall: number;
  guide: { heading: string; note: string; task: string; done: boolean } | null;
  editor: Editor | null;
  dialog: string;
  dialogText: string;
  help: boolean;
  notice: string;
  announcement: string;
}

export interface Document {
  title: string;
  width: number;
  height: number;
  formats: string[];
  /** One for each page. */
  centiseconds: number[];
}

export interface Effect {
  kind:
    | "copy"
    | "copyLink"
    | "paste"
    | "open"
    | "save"
    | "saveApp"
    | "saveDocument"
    | "runProgram"
    | "stopProgram"
    | "askInput"
    | "nameFile"
    | "download"
    | "toggleFullScreen"
    | "leaveFullScreen"
    | "startJob"
    | "cancelJob";
  text: string;
  name: string;
  job: number;
  document?: Document;
}

export interface Host {
  embedded: boolean;
  oneFile: boolean;
  touch: boolean;
  dark: boolean;
  still: boolean;
  cores: number;
  width: number;
  height: number;
  seed: number;
}

export interface Input {
  kind: "press" | "move" | "release" | "leave" | "secondary" | "zoom" | "scroll" | "focus" | "key";
  x?: number;
  y?: number;
  amount?: number;
  key?: string;
}

/** These change the model, and are answered with an Outcome. */
export type Message =
  | { call: "start"; host: Host; settings: Record<string, string> }
  | { call: "host"; host: Host }
  | { call: "resize"; panel: string; width: number; height: number }
  | { call: "run"; id: string; value?: string }
  | ({ call: "input"; panel: string } & Input)
  | { call: "deliver"; job: number; reply: string; last: boolean }
  | { call: "fail"; job: number; cause: string }
  | { call: "link"; link: string; isReturn: boolean }
  | { call: "stored"; settings: Record<string, string> }
  | { call: "canSave"; canSave: boolean }
  | { call: "edit"; source: string; input: string; arguments: string }
  | { call: "running"; text: string; fraction?: number }
  | { call: "ran"; output: string; messages: string; trouble: string }
  | { call: "openFiles"; files: { name: string; size: number }[] }
  | { call: "open"; name: string }
  | { call: "notify" | "addFile" | "addInput"; text: string }
  | { call: "welcome" | "tick" };

/** Entries to store, or with null, to remove. */
export type Changes = Record<string, string | null>;

export interface Outcome {
  wake: number | null;
  busy: boolean;
  effects: Effect[];
  view?: View;
  changes?: Changes;
}

/** Lengths are in hundredths of a pixel, and colours are 0xRRGGBBAA. */
export type Mark =
  | [
      kind: 0 | 1 | 2,
      none: "",
      fill: number,
      edge: number,
      width: number,
      dash: number,
      radius: number,
      ...at: number[],
    ]
  | [
      kind: 3,
      text: string,
      fill: number,
      align: number,
      bold: number,
      mono: number,
      size: number,
      x: number,
      y: number,
    ];
