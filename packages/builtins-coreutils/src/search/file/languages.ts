// Scripts and source code. In a description, `%` stands for the encoding, such as "ASCII text".
import { type Kind, kind } from "./kind.ts";

const SAMPLE_SIZE = 8192;
const LONGEST_LINE = 200;

const shell = (name: string): Kind => kind(`${name} script, % executable`, "text/x-shellscript");
const PYTHON = kind("Python script, % executable", "text/x-script.python");
const JAVASCRIPT = kind("JavaScript source, %", "application/javascript");
const HTML = kind("HTML document, %", "text/html");
const NODE = kind("Node.js script executable, %", "application/javascript");

/** Each is tried on what follows `#!`. */
const INTERPRETERS: readonly (readonly [RegExp, Kind])[] = [
  [/^\/bin\/sh/, shell("POSIX shell")],
  [/^(?:\/usr\/bin\/env |(?:\/usr(?:\/local)?)?\/bin\/)bash/, shell("Bourne-Again shell")],
  [/^(?:\/usr\/bin\/env |(?:\/usr(?:\/local)?)?\/bin\/)zsh/, shell("Paul Falstad's zsh")],
  [/^(?:\/usr\/bin\/env |\/usr(?:\/local)?\/bin\/)fish/, shell("fish shell")],
  [/^\/bin\/ksh/, shell("Korn shell")],
  [/^\/bin\/csh/, shell("C shell")],
  [/^\/usr(?:\/local)?\/bin\/(?:env )?python/, PYTHON],
  [/^(?:\/usr)?\/bin\/(?:env )?node/, NODE],
  [/^[^ ]*\/bin\/(?:env )?perl/, kind("Perl script text executable", "text/x-perl")],
  [/^\/usr(?:\/local)?\/bin\/(?:env )?ruby/, kind("Ruby script, % executable", "text/x-ruby")],
  [/^\/usr\/bin\/(?:env )?lua/, kind("Lua script, % executable", "text/x-lua")],
  [/^\/usr(?:\/local)?\/bin\/php/, kind("PHP script, % executable", "text/x-php")],
  [/^(?:\/usr)?\/bin\/awk/, kind("awk script, % executable", "text/x-awk")],
  [/^(?:\/usr)?\/bin\/gawk/, kind("GNU awk script, % executable", "text/x-gawk")],
];

const SOURCES: readonly (readonly [RegExp, Kind])[] = [
  [/^<\?xml version=.1\.0/, kind("XML 1.0 document, %", "text/xml")],
  [/^<\?php/, kind("PHP script, %", "text/x-php")],
  [/<!(?:doctype|DOCTYPE) (?:html|HTML)/, HTML],
  [/^--- .*\n\+\+\+ .*\n@@/m, kind("unified diff output, %", "text/x-diff")],
  [/^diff /, kind("diff output, %", "text/x-diff")],
  [/^@(?:echo off|ECHO OFF)/, kind("DOS batch file, %", "text/x-msdos-batch")],
  [/^"""/, kind(PYTHON.description, "text/plain")],
  [/^from [\w.]+ import |^[ \t]*def \w+ ?\([\w, ]*\):\r?$|^class \w+(?:\(.*\))?:\r?$/m, PYTHON],
  [/def __init__\(self|if __name__ == ['"]__main__/, PYTHON],
  [/^['"]use strict['"]|^(?:const|var|let) .*= ?require\(|^module\.exports|^import .* from ['"]/m, JAVASCRIPT],
  [/^export (?:default |(?:async )?function|class |const |let |var |\{.*\})|^\((?:async )?function[( ]/m, JAVASCRIPT],
  [/<(?:html|HTML|head|HEAD|title|TITLE|script|style|table)[ >]|<a href=/, HTML],
  [/^import [\w.*]+;$/m, kind("Java source, %", "text/x-java")],
  [
    /^using (?:namespace |std::)|^template ?<.*>$|^#include <[a-z_]+>|^[ \t]*(?:public|private):$/m,
    kind("C++ source, %", "text/x-c++"),
  ],
  [
    /^#include|^#[ \t]*(?:pragma|ifn?def) |^(?:int )?main ?\(.*\)[ \n]*\{|^struct \w+/m,
    kind("C source, %", "text/x-c"),
  ],
  [/^(?:all:|CFLAGS|LDFLAGS|VPATH|SUBDIRS|\.PRECIOUS)/m, kind("makefile script, %", "text/x-makefile")],
];

export function scriptKind(data: string): Kind | undefined {
  const command = /^#! ?(\/.*)/.exec(data.slice(0, LONGEST_LINE))?.[1];
  if (command === undefined) return undefined;
  const known = INTERPRETERS.find(([pattern]) => pattern.test(command));
  return known?.[1] ?? kind(`a ${command.replace(/^\/usr\/bin\/env /, "")} script, % executable`, "text/plain");
}

export function sourceKind(text: string): Kind | undefined {
  const sample = text.slice(0, SAMPLE_SIZE);
  return SOURCES.find(([pattern]) => pattern.test(sample))?.[1];
}
