package org.stk4j.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code stk4j completion}: prints the shell completion script. */
@Command(
    name = "completion",
    description = "Print the completion script for bash and zsh.",
    footer = {"%nExample:", "  source <(stk4j completion)"})
final class CompletionCommand implements Runnable {
  @Spec private CommandSpec spec;

  @Override
  public void run() {
    spec.commandLine().getOut().print(AutoComplete.bash("stk4j", spec.root().commandLine()));
  }
}
