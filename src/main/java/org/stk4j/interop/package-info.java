/** Adapters for Apache Commons Math 3, which the caller puts on the class path. */
@NullMarked
package org.stk4j.interop;

import org.jspecify.annotations.NullMarked;
