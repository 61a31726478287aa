/** Options that several commands share, and how their words are read. */
@NullMarked
package org.stk4j.cli.options;

import org.jspecify.annotations.NullMarked;
