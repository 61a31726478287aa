/** The user's program: starting it here or through Slurm, reading its output and ending it. */
@NullMarked
package org.stk4j.cli.process;

import org.jspecify.annotations.NullMarked;
