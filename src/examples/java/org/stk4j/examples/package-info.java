/** Short programs that use the library. */
@NullMarked
package org.stk4j.examples;

import org.jspecify.annotations.NullMarked;
