/** Where the function has ordinary values, and where it has holes. */
@NullMarked
package org.stk4j.emulator.support;

import org.jspecify.annotations.NullMarked;
