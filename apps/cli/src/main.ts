#!/usr/bin/env node
import { KampffError } from "@kampff/core";
import { Command, CommanderError } from "commander";
import { ablateCommand } from "./ablate.ts";
import { calibrateCommand } from "./calibrate.ts";
import { dataCommand } from "./data.ts";
import { detectCommand } from "./detect.ts";
import { evaluateCommand } from "./evaluate.ts";
import { EXIT, warn } from "./output.ts";
import { panCommand } from "./pan.ts";
import { raidCommand } from "./raid.ts";
import { serveCommand, workerCommand } from "./services.ts";
import { trainCommand } from "./train.ts";

const program = new Command("kampff").description("Tells human from machine-written English.").exitOverride();
const commands = [
  detectCommand,
  serveCommand,
  calibrateCommand,
  trainCommand,
  evaluateCommand,
  ablateCommand,
  dataCommand,
  panCommand,
  raidCommand,
  workerCommand,
];
for (const add of commands) add(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT.failed;
  } else {
    // A system error, such as a full disk, explains itself. Anything else is a bug, and its trace is wanted.
    if (error instanceof KampffError || (error instanceof Error && "syscall" in error)) warn(error.message);
    else console.error(error);
    process.exitCode = EXIT.failed;
  }
}
