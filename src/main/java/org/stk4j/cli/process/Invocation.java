package org.stk4j.cli.process;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One run that is ready to start.
 *
 * @param number its number in the run table
 * @param command the program and its arguments
 * @param folder its own working folder, if it has one
 * @param patterns one for each output, or none if the last line holds the values
 * @param files where it is to write the outputs that it does not print, by their names
 */
record Invocation(
    int number,
    List<String> command,
    @Nullable Path folder,
    List<ValuePattern> patterns,
    Map<String, Path> files) {}
