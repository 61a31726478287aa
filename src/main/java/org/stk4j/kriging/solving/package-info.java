/** The kriging system, and predictions from its solution. */
@NullMarked
package org.stk4j.kriging.solving;

import org.jspecify.annotations.NullMarked;
