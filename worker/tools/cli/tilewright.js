#!/usr/bin/env node
import { register } from "tsx/esm/api";

// A tsconfig.json in the current folder belongs to some other project.
register({ tsconfig: false });
await import("./main.ts");
