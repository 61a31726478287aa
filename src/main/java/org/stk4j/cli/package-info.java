/** The {@code stk4j} command line. Not API. */
@NullMarked
package org.stk4j.cli;

import org.jspecify.annotations.NullMarked;
