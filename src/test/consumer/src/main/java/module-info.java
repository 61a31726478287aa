module consumer {
  requires org.stk4j;
}
